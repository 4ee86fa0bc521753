// Reads distinct numbers or short rows in this process, whose heap the benchmark has limited, and prints the outcome.
import { readText } from '../test/support/reading';

function distinctNumbers(count) {
  const row = (index) => `[${Array.from({ length: 1000 }, (_, column) => index * 1000 + column)}]`;
  return [`[${Array.from({ length: count / 1000 }, (_, index) => row(index)).join(',\n')}]`, 'json'];
}

const shortRows = (count) => ['0,1\n'.repeat(count), 'csv'];

const [text, languageId] = { distinctNumbers, shortRows }[process.argv[2]](Number(process.argv[3]));
const start = performance.now();
const reading = readText(text, { start: 2, languageId });
const time = performance.now() - start;
const { heapUsed } = process.memoryUsage();
const peak = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ outcome: reading.ok ? 'read' : reading.problem.code, time, heapUsed, peak }));
