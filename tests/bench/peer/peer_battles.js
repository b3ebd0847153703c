#!/usr/bin/env node
// SPDX-License-Identifier: GPL-3.0-or-later
// Measure how fast @pkmn/sim (the Pokemon Showdown engine) plays Generation III singles.
//
//   npm install @pkmn/sim@0.10.11 @pkmn/sets@5.2.0
//   node peer_battles.js [FIRST SECOND]
//
// Set NODE_PATH to the node_modules folder if it is not beside or above this file.
// FIRST and SECOND are files of team text. Without them each battle is 6 v 6 at level 50
// with no items, where a creature is one of the 386 species with
// one of its abilities and four random moves (fewer if it has fewer) that it learns by level
// 50. Each choice is uniform over the legal moves and switches; a battle is cut off after
// 1000 turns. After a 5 s warm-up it plays for 5 s on one thread and prints
// battles/s and turns/s by the wall clock. Drawing the teams is included in the time.
'use strict';

const {readFileSync} = require('node:fs');
const {Team} = require('@pkmn/sets');
const {Battle, Dex, PRNG, toID} = require('@pkmn/sim');

const LEVEL = 50;
const MAX_TURNS = 1000;
const SECONDS = 5;
const dex = Dex.forGen(3);
const prng = new PRNG('1,2,3,4');
const files = process.argv.slice(2);
/** @type {any[]} */
const given = files.map(
  file => Team.import(readFileSync(file, 'utf8'), /** @type {any} */ (dex))?.team);

/** @typedef {{name: string, abilities: string[], moves: string[]}[]} Pool */

async function loadSpecies() {
  const all = dex.species.all().filter(s => s.num >= 1 && s.num <= 386 && !s.forme);
  /** @param {string} source */
  const isLevelUp = source => source.startsWith('3L') && parseInt(source.slice(2), 10) <= LEVEL;
  return Promise.all(all.map(async species => {
    const {learnset = {}} = await dex.learnsets.get(species.id);
    const moves = Object.keys(learnset).filter(id => learnset[/** @type {Lowercase<string>} */ (id)].some(isLevelUp));
    return {name: species.name, abilities: Object.values(species.abilities), moves};
  }));
}

/** @param {Pool} pool @returns {any[]} sets with only the fields that matter */
function drawTeam(pool) {
  return Array.from({length: 6}, () => {
    const {name, abilities, moves} = prng.sample(pool);
    prng.shuffle(moves);
    return {species: name, level: LEVEL, ability: prng.sample(abilities), moves: moves.slice(0, 4)};
  });
}

/** @param {import('@pkmn/sim').Side} side */
function drawChoice(side) {
  const request = side.activeRequest;
  if (!request || request.wait || request.teamPreview) return '';
  const switches = side.pokemon.flatMap((p, i) => p.isActive || p.fainted ? [] : [`switch ${i + 1}`]);
  if (request.forceSwitch) return prng.sample(switches);
  // The request hides some traps and disabled moves from the player, so ask the creature.
  const active = side.active[0];
  const moves = active.getMoves(active.getLockedMove())
    .flatMap((move, i) => move.disabled ? [] : [`move ${i + 1}`]);
  if (!moves.length) moves.push('move 1'); // Struggle
  return prng.sample(active.trapped || request.active[0].trapped ? moves : moves.concat(switches));
}

/** @param {Pool} pool */
function play(pool) {
  const word = () => prng.random(0x10000);
  const battle = new Battle({formatid: toID('gen3customgame'), seed: `${word()},${word()},${word()},${word()}`});
  battle.setPlayer('p1', {team: given[0] ?? drawTeam(pool)});
  battle.setPlayer('p2', {team: given[1] ?? drawTeam(pool)});
  while (!battle.ended && battle.turn <= MAX_TURNS) battle.makeChoices(...battle.sides.map(drawChoice));
  return Math.min(battle.turn, MAX_TURNS);
}

/** @param {Pool} pool @param {number} seconds */
function measure(pool, seconds) {
  const start = performance.now();
  let battles = 0;
  let turns = 0;
  let elapsed = 0;
  while (elapsed < seconds) {
    turns += play(pool);
    battles++;
    elapsed = (performance.now() - start) / 1000;
  }
  return {battles: battles / elapsed, turns: turns / elapsed};
}

if (files.length !== 0 && files.length !== 2) {
  console.error('usage: node peer_battles.js [FIRST SECOND]');
  process.exit(2);
}
loadSpecies().then(pool => {
  measure(pool, SECONDS);
  const rate = measure(pool, SECONDS);
  console.log(`battles/s\t${rate.battles.toFixed(1)}`);
  console.log(`turns/s\t${rate.turns.toFixed(0)}`);
});
