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
  if (!history.state) reveal(location.hash);
}

// The browser keeps a distance from the top, which means nothing once lines wrap anew or are not laid out.
function keepPlace(menu) {
  const main = document.querySelector('main');
  let place = history.state;
  const restore = ({id, top}) =>
      settle(() => scrollBy(0, document.getElementById(id)?.getBoundingClientRect().top - top));
  if (place?.id) restore(place);
  addEventListener('scroll', () => {
    const hits = [80, 130, 180].flatMap(height => document.elementsFromPoint(main.offsetLeft + 9, height));
    const inSight = hits.find(part => part.id && part !== main);
    place = inSight ? {id: inSight.id, top: inSight.getBoundingClientRect().top} : {};
  });
  addEventListener('scrollend', () => history.replaceState(place, ''));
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

measureWideLetters();
addEventListener('resize', measureWideLetters);
followLinks();
addEventListener('mouseover', event => {
  const text = event.target.closest?.('.text');
  if (text && (text.nextElementSibling || text.scrollWidth > text.clientWidth)) offerSlider(text);
});
keepPlace(document.querySelector('.bar select'));
rememberWrapping(document.querySelector('.bar select'));
