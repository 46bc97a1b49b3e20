'use strict';

// Blocks get their true height only near the window, which moves what is in it. So a scroll is repeated for a while.
function settle(scroll, frames = 8) {
  scroll();
  if (frames > 0) requestAnimationFrame(() => settle(scroll, frames - 1));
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
  if (performance.getEntriesByType('navigation')[0]?.type === 'navigate') reveal(location.hash);
}

function keepPlaceOnWrapping(menu) {
  const main = document.querySelector('main');
  let restore = () => {};
  addEventListener('scroll', () => {
    const inSight = document.elementsFromPoint(main.offsetLeft + 9, 80).find(part => main.contains(part));
    const top = inSight?.getBoundingClientRect().top;
    restore = () => inSight && scrollBy(0, inSight.getBoundingClientRect().top - top);
  });
  menu.addEventListener('change', () => settle(restore));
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

measureWideLetters();
addEventListener('resize', measureWideLetters);
followLinks();
keepPlaceOnWrapping(document.querySelector('.bar select'));
rememberWrapping(document.querySelector('.bar select'));
