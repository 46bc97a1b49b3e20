'use strict';

// Blocks are laid out only once they are near the window, which moves what is in it. So a step is repeated for a while.
async function settle(step) {
  for (let frames = 0; frames < 8; ++frames) {
    step();
    await new Promise(requestAnimationFrame);
  }
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  target.closest('details')?.toggleAttribute('open', true);
  settle(() => target.scrollIntoView());
}

function followLinks() {
  addEventListener('hashchange', () => reveal(location.hash));
  // A link to where the page is already changes no hash.
  document.querySelector('nav')?.addEventListener('click', event => reveal(event.target.closest('a')?.hash ?? ''));
  if (!history.state) reveal(location.hash);
}

// The browser keeps a distance from the top, which means nothing once lines wrap anew or are not laid out.
function keepPlace(menu) {
  const main = document.querySelector('main');
  let place = history.state;
  const restore = ({id, top}) =>
      settle(() => scrollBy(0, document.getElementById(id)?.getBoundingClientRect().top - top));
  if (place?.id) restore(place);
  const note = () => {
    const hits = [80, 130, 180].flatMap(height => document.elementsFromPoint(main.offsetLeft + 9, height));
    const inSight = hits.find(part => part.id && part !== main);
    place = inSight ? {id: inSight.id, top: inSight.getBoundingClientRect().top} : {};
  };
  addEventListener('scroll', note);
  addEventListener('scrollend', () => settle(note).then(() => history.replaceState(place, '')));
  menu.addEventListener('change', () => place?.id && restore(place));
}

// A long section's own scrollbar is far below the window, so it gets another that stays in sight.
function offerSlider(text) {
  let slider = text.nextElementSibling;
  if (!slider) {
    slider =
        Object.assign(document.createElement('div'), {className: 'slider', tabIndex: -1, innerHTML: '<div></div>'});
    slider.addEventListener('scroll', () => text.scrollLeft = slider.scrollLeft);
    text.addEventListener('scroll', () => slider.scrollLeft = text.scrollLeft);
    text.after(slider);
    text.style.scrollbarWidth = 'none';
  }
  slider.firstChild.style.width = text.scrollWidth + 'px';
}

// Last, since a browser that allows no storage throws here.
function rememberWrapping(menu) {
  menu.value = localStorage.getItem('castdedup-wrap') ?? menu.value;
  menu.addEventListener('change', () => localStorage.setItem('castdedup-wrap', menu.value));
}

// The style sheet takes a wide letter for a square, which it is not in every font.
function measureWideLetters() {
  for (const kind of ['han', 'hangul']) {
    const [letter] = document.getElementsByClassName(kind)[0]?.textContent ?? '';
    if (!letter) continue;
    const probe = document.body.appendChild(document.createElement('div'));
    Object.assign(probe, {className: 'probe', textContent: letter.repeat(100)});
    document.body.style.setProperty('--' + kind, probe.getBoundingClientRect().width / 100 + 'px');
    probe.remove();
  }
}

// The comment lists elements as `classes,cells,text<`, from HtmlCells::hold. Each takes the place of the next text like
// its own that no element holds.
function holdCells(comment) {
  const block = comment.parentNode;
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const toMarkup = (_, classes, cells, held) =>
      `<i class="${classes}"${cells && ` style="--cells:${cells}"`}>${held}</i>`;
  const innerHTML = comment.data.replace(/([^,]*),(\d*),([^<]*)</g, toMarkup);
  const elements = Object.assign(document.createElement('div'), {innerHTML}).children;
  // A browser cuts a long text into several nodes, anywhere.
  block.normalize();
  comment.remove();
  let text = texts.nextNode();
  for (const element of [...elements]) {
    const held = element.textContent;
    while (text.parentNode.tagName === 'I' || !text.data.includes(held)) text = texts.nextNode();
    const own = text.splitText(text.data.indexOf(held));
    text = texts.currentNode = own.splitText(held.length);
    own.replaceWith(element);
  }
  // Text that Chromium has once drawn from the right stays so until its font changes. This change does not show.
  block.style.fontOpticalSizing = 'none';
}

// A long page gets most of those elements a few blocks at a time, after a moment in which it has the processor for its
// first picture. It starts where the reader has landed.
function holdCellsByDegrees() {
  const ends = [...document.querySelectorAll('.block, pre')].map(block => block.lastChild);
  const waiting = ends.filter(end => end instanceof Comment);
  const target = document.querySelector(':target');
  const isAboveTarget = end => target?.compareDocumentPosition(end) & Node.DOCUMENT_POSITION_PRECEDING;
  waiting.push(...waiting.splice(0, waiting.findLastIndex(isAboveTarget)));
  const work = () => {
    const end = performance.now() + 10;
    while (waiting.length > 0 && performance.now() < end) holdCells(waiting.shift());
    waiting.length > 0 ? setTimeout(work) : measureWideLetters();
  };
  work();
}

// A long page leaves most of its times to become links when they are needed.
function linkTime({target}) {
  if (target.matches?.('a.t')) Object.assign(target, {href: '#' + target.parentNode.id, tabIndex: -1});
}

measureWideLetters();
addEventListener('resize', measureWideLetters);
requestAnimationFrame(() => setTimeout(holdCellsByDegrees, 300));
followLinks();
addEventListener('mouseover', linkTime);
addEventListener('click', linkTime);
addEventListener('mouseover', event => {
  const text = event.target.closest?.('.text');
  if (text && (text.nextElementSibling || text.scrollWidth > text.clientWidth)) offerSlider(text);
});
keepPlace(document.querySelector('.bar select'));
rememberWrapping(document.querySelector('.bar select'));
