'use strict';

const kPagesAtOnce = 10;
const kSectionsAtOnce = 3;
const kExcerptWords = 30;
const search = document.getElementById('search');
const [query, tally, list] = search.children;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Pagefind counts words through the page, and each line is an anchor at its first word. Returns the line with the most
// different words found, and where they are in it.
function bestLine(page, found) {
  const anchors = page.anchors.filter(anchor => anchor.text).sort((a, b) => a.location - b.location);
  const lines = new Map();
  let at = 0;
  for (const location of found) {
    while (anchors[at + 1]?.location <= location) ++at;
    const {id, text, location: start} = anchors[at];
    if (!id.startsWith('L')) continue;
    if (!lines.has(id)) lines.set(id, {id, words: text.split(/\s+/), marks: []});
    lines.get(id).marks.push(location - start);
  }
  const variety = line => new Set(line.marks.map(index => line.words[index])).size;
  return [...lines.values()].sort((a, b) => variety(b) - variety(a))[0];
}

function excerpt({words, marks}) {
  const from = Math.max(0, Math.min(marks[0] - kExcerptWords / 3, words.length - kExcerptWords));
  return words.slice(from, from + kExcerptWords)
      .flatMap((word, index) => [marks.includes(from + index) ? element('mark', {}, word) : word, ' ']);
}

function sectionHit(page, hit) {
  const link = id => page.meta.page + (id ? '#' + id : '');
  const line = bestLine(page, hit.locations);
  const quote = line ? [element('a', {href: link(line.id), className: 'excerpt'}, ...excerpt(line))] : [];
  return element('p', {}, element('a', {href: link(hit.anchor?.id)}, hit.title), ...quote);
}

// Appends the first few items, and a button for the next.
async function appendSome(parent, items, count, noun, render) {
  parent.append(...await Promise.all(items.slice(0, count).map(render)));
  if (items.length <= count) return;
  const more = element('button', {}, `More ${noun} (${items.length - count})`);
  more.addEventListener('click', () => {
    more.remove();
    appendSome(parent, items.slice(count), kPagesAtOnce, noun, render);
  });
  parent.append(more);
}

async function pageHit(result) {
  const page = await result.data();
  const item = element('li', {}, element('a', {href: page.meta.page}, element('b', {}, page.meta.title)));
  await appendSome(item, page.sub_results, kSectionsAtOnce, 'sections', hit => sectionHit(page, hit));
  return item;
}

async function showHits(pagefind) {
  const found = await pagefind.debouncedSearch(query.value);
  if (!found) return;
  const count = found.results.length;
  tally.textContent = query.value.trim() && `Found in ${count} recording${count === 1 ? '' : 's'}`;
  // A list of its own, so that a slow answer to an earlier query lands nowhere.
  const hits = element('ol', {});
  list.replaceChildren(hits);
  await appendSome(hits, found.results, kPagesAtOnce, 'recordings', pageHit);
}

// Pagefind needs a server. Where it has not been run, the box stays hidden.
if (location.protocol.startsWith('http')) {
import('./pagefind/pagefind.js').then(pagefind => {search.hidden = false; query.addEventListener('input', () => showHits(pagefind)); if (query.value) showHits(pagefind);}, () => {});
}
