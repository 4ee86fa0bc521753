#!/usr/bin/env node
const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const rotate = (key) => key.map((_, c) => key.map((row) => row[c]).reverse());
const same = (a, b) => a === b;

const solution = (key, lock) => {
  for (let turn = 0; turn < 4; turn++, key = rotate(key)) {
    for (let top = -key.length; top < lock.length; top++) {
      for (let left = -key.length; left < lock.length; left++) {
        if (lock.every((row, r) => row.every((cell, c) => !same(cell, key[r - top]?.[c - left] ?? 0)))) return 1;
      }
    }
  }
  return 0;
};

console.log(solution(JSON.parse(lines[0]), JSON.parse(lines[1])));
