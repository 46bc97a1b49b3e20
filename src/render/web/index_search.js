'use strict';

const kPagesAtOnce = 10;
const kSectionsAtOnce = 3;
const kExcerptLength = 180;
// Direction controls, and characters that only the page itself draws.
const kUnshown = /[\u200b\u202a-\u202e\u2066-\u2069\u23bf\p{Co}]/gu;
const search = document.getElementById('search');
const [query, tally, list] = search.children;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The words that were asked for, as a pattern with one group. They hold nothing that needs escaping.
const wanted = () => new RegExp(`(${query.value.match(/[\p{L}\p{N}]+/gu)?.join('|') ?? '(?!)'})`, 'giu');

// Pagefind counts words through the page, and each line is an anchor at its first word. Returns the line with a hit
// that has the most different words of the query.
function bestLine(page, found) {
  const anchors = page.anchors.filter(anchor => anchor.text).sort((a, b) => a.location - b.location);
  const lines = new Set();
  let at = -1;
  for (const location of found) {
    while (anchors[at + 1]?.location <= location) ++at;
    if (anchors[at]?.id.startsWith('L')) lines.add(anchors[at]);
  }
  const pattern = wanted();
  const variety = line => new Set(line.text.match(pattern)).size;
  return [...lines].sort((a, b) => variety(b) - variety(a))[0];
}

function excerpt(line) {
  const text = line.text.replace(kUnshown, '');
  const parts = text.split(wanted());
  const from = Math.max(0, Math.min(parts[0].length - kExcerptLength / 3, text.length - kExcerptLength));
  parts[0] = parts[0].slice(from);
  let room = kExcerptLength;
  return parts.map((part, index) => {
    const shown = part.slice(0, room);
    room -= shown.length;
    return index % 2 === 1 && shown ? element('mark', {}, shown) : shown;
  });
}

// A page of an earlier release does not tell its own address.
const addressOf = page => page.meta.page ?? '.' + page.raw_url;

function sectionHit(page, hit) {
  const link = id => addressOf(page) + (id ? '#' + id : '');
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
  const item = element('li', {}, element('a', {href: addressOf(page)}, element('b', {}, page.meta.title)));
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

function offerSearch(pagefind) {
  const run = () => showHits(pagefind);
  search.hidden = false;
  query.addEventListener('input', run);
  // The browser fills the box again after the reader has come back.
  addEventListener('pageshow', () => setTimeout(run));
  run();
}

// Pagefind needs a server. Where it has not been run, the box stays hidden.
if (location.protocol.startsWith('http')) import('./pagefind/pagefind.js').then(offerSearch, () => {});
