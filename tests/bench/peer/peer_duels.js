#!/usr/bin/env node
// SPDX-License-Identifier: GPL-3.0-or-later
// Plays one-against-one duels in @pkmn/sim, for tests/data/peer_duels.tsv.
//
//   node peer_duels.js BATTLES < TABLE
//
// Reads the first eight columns of a table of duels, and prints it with fresh results.
'use strict';

const fs = require('node:fs');
const {Battle, Dex, PRNG, Teams} = require('@pkmn/sim');

const MAX_TURNS = 100;
const dex = Dex.forGen(3);

/** @param {string[]} columns species, level, ability and moves */
function team([species, level, ability, moves]) {
  return Teams.unpack([species, '', '', ability, moves, '', '', '', '', '', level, ''].join('|'));
}

/** @param {import('@pkmn/sim').Side} side @param {PRNG} prng */
function drawChoice(side, prng) {
  const active = side.active[0];
  const moves = active.getMoves(active.getLockedMove())
    .flatMap((move, i) => move.disabled ? [] : [`move ${i + 1}`]);
  return moves.length ? prng.sample(moves) : 'move 1'; // Struggle
}

/** @param {string[]} matchup @param {PRNG} prng */
function play(matchup, prng) {
  const word = () => prng.random(0x10000);
  const battle = new Battle({
    formatid: dex.toID('gen3customgame'), seed: `${word()},${word()},${word()},${word()}`,
  });
  battle.setPlayer('p1', {team: team(matchup.slice(0, 4))});
  battle.setPlayer('p2', {team: team(matchup.slice(4, 8))});
  for (const slot of battle.sides.flatMap(side => side.pokemon[0].moveSlots)) {
    slot.pp = slot.maxpp = dex.moves.get(slot.id).pp;
  }
  let turns = 0;
  for (; !battle.ended && turns < MAX_TURNS; turns++) {
    battle.makeChoices(...battle.sides.map(side => drawChoice(side, prng)));
  }
  const [first, second] = battle.sides.map(side => side.pokemon[0].hp > 0);
  return {won: first && !second, drawn: first === second, turns};
}

const battles = Number(process.argv[2]);
if (!(battles > 0)) {
  console.error('usage: node peer_duels.js BATTLES < TABLE');
  process.exit(2);
}
const [header, ...rows] = fs.readFileSync(0, 'utf8').trim().split('\n');
console.log(header);
for (const row of rows) {
  const matchup = row.split('\t').slice(0, 8);
  const prng = new PRNG('1,2,3,4');
  const results = Array.from({length: battles}, () => play(matchup, prng));
  const mean = results.reduce((sum, {turns}) => sum + turns, 0) / battles;
  const variance = results.reduce((sum, {turns}) => sum + (turns - mean) ** 2, 0) / battles;
  console.log([
    ...matchup, battles, results.filter(({won}) => won).length,
    results.filter(({drawn}) => drawn).length, mean.toFixed(3), Math.sqrt(variance).toFixed(3),
  ].join('\t'));
}
