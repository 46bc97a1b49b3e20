'use strict';

const body = document.querySelector('tbody');
const rows = [...body.rows];
const filters = document.getElementById('filters');
const keyOf = (row, column) => row.cells[column].dataset.key;

function passes(row) {
  const {words, outcome, duration, since, until} = filters.elements;
  const text = [...row.cells].map(cell => cell.textContent).join(' ').toLowerCase();
  const day = row.cells[1].textContent.slice(0, 10);
  return words.value.toLowerCase().split(' ').every(word => text.includes(word)) &&
      (!outcome.value || keyOf(row, 3) === outcome.value) && keyOf(row, 2) >= Number(duration.value) &&
      day >= since.value && (!until.value || (day !== '' && day <= until.value));
}

function filter() {
  for (const row of rows) row.hidden = !passes(row);
  filters.elements.count.value = `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
}

// Names start from A, all else from the largest. What is not known comes last either way.
function sortBy(heading) {
  const column = heading.cellIndex;
  const ascends = heading.ariaSort ? heading.ariaSort === 'descending' : column === 0;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = ascends ? 'ascending' : 'descending';
  const compare = column === 0 ? new Intl.Collator(undefined, {numeric: true}).compare : (a, b) => a - b;
  const keyed = rows.map(row => ({row, key: column === 0 ? row.cells[0].textContent : keyOf(row, column)}));
  keyed.sort((a, b) => !a.key - !b.key || compare(a.key, b.key) * (ascends ? 1 : -1));
  body.replaceChildren();
  for (const {row} of keyed) body.append(row);
}

for (const heading of document.querySelectorAll('th')) {
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener('click', () => sortBy(heading));
}
filters.hidden = false;
filters.addEventListener('input', filter);
filters.addEventListener('submit', event => event.preventDefault());
// The browser fills the form again after the reader has come back.
addEventListener('pageshow', () => setTimeout(filter));
