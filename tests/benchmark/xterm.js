// Feeds an asciicast v2 recording to @xterm/headless, and reads nothing back.
const fs = require('node:fs');
const {Terminal} = require('@xterm/headless');

const [header, ...events] =
    fs.readFileSync(process.argv[2], 'utf8').trimEnd().split('\n').map((line) => JSON.parse(line));
const terminal = new Terminal({cols: header.width, rows: header.height, scrollback: 0});

// The terminal refuses more than 50 MB of unread input, so it is fed in batches.
function feed(first) {
  const batch = events.slice(first, first + 1000);
  for (const [, , data] of batch) terminal.write(data);
  if (batch.length > 0) terminal.write('', () => feed(first + batch.length));
}
feed(0);
