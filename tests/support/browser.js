// node browser.js PAGE WIDTH light|dark SCRIPTS SERVED: opens a page of the working folder in Chromium, and runs the
// steps in steps.js. See browser.hpp.
'use strict';

const {execFileSync} = require('node:child_process');
const {readFile, readFileSync} = require('node:fs');
const {createServer} = require('node:http');
const {pathToFileURL} = require('node:url');
const {chromium} = require('playwright-core');

const say = (...values) => console.log(values.join(' '));

async function serve() {
  const server = createServer((request, response) => {
    const path = '.' + decodeURIComponent(request.url.split('?')[0]);
    readFile(path, (error, bytes) => {
      response.writeHead(error ? 404 : 200, {'Content-Type': path.endsWith('.js') ? 'text/javascript' : 'text/html'});
      response.end(bytes);
    });
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening).unref());
  return `http://127.0.0.1:${server.address().port}/`;
}

function helpersFor(page) {
  const see = async look => {
    const said = await page.evaluate(`{
      const said = [];
      const say = (...values) => said.push(values.join(' '));
      const $ = selector => document.querySelector(selector);
      const $$ = selector => [...document.querySelectorAll(selector)];
      const css = (selector, part) => getComputedStyle($(selector), part);
      (${look})();
      said;
    }`);
    for (const line of said) say(line);
  };
  // A page without scripts calls nothing back, but a screenshot waits for a frame in any page.
  const frames = async (count = 12) => {
    while (count-- > 0) await page.screenshot({clip: {x: 0, y: 0, width: 1, height: 1}, caret: 'initial'});
  };
  const copy = async () => {
    await page.keyboard.press('Control+C');
    const other = await page.context().newPage();
    await other.setContent('<textarea></textarea>');
    await other.press('textarea', 'Control+V');
    return other.inputValue('textarea');
  };
  return {page, say, see, frames, copy};
}

async function main(file, width, colorScheme, scripts, served) {
  const browser = await chromium.launch({executablePath: execFileSync('which', ['chromium']).toString().trim()});
  try {
    const context = await browser.newContext(
        {viewport: {width: Number(width), height: 800}, colorScheme, javaScriptEnabled: scripts === 'true'});
    const page = await context.newPage();
    const requests = [];
    page.on('request', request => requests.push(request.url()));
    page.on('pageerror', error => say('page error:', error.message));
    page.on('console', message => /Content Security Policy/.test(message.text()) && say(message.text()));
    await page.goto(served === 'true' ? await serve() + file : pathToFileURL(file).href);
    const helpers = {...helpersFor(page), requests};
    const AsyncFunction = main.constructor;
    await new AsyncFunction(...Object.keys(helpers), readFileSync('steps.js', 'utf8'))(...Object.values(helpers));
  } finally {
    await browser.close();
  }
}

// Without scripts, a step that waits for the page's own frames never ends. Playwright closes the browser on exit.
setTimeout(() => process.exit(1), 120000).unref();
main(...process.argv.slice(2));
