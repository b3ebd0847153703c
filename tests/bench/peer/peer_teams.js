#!/usr/bin/env node
// SPDX-License-Identifier: GPL-3.0-or-later
// Hold what `pokeroguec team` prints against @pkmn/sets, Showdown's reader as a library.
//
//   node peer_teams.js PROGRAM TEAM...
//
// Each TEAM and a hundred random ones are printed, and @pkmn/sets reads that text. Its species,
// items, moves and the rest, with the stats that @pkmn/sim gives them, must be those of --tsv.
'use strict';

const {execFileSync} = require('node:child_process');
const {Team} = require('@pkmn/sets');
const {Battle, Dex, toID} = require('@pkmn/sim');

const RANDOM_TEAMS = 100;
const dex = /** @type {any} */ (Dex.forGen(3));
const [program, ...files] = process.argv.slice(2);

/** @param {string[]} words */
function print(words) {
  return execFileSync(program, ['team', ...words], {encoding: 'utf8', stdio: 'pipe'});
}

/** @param {import('@pkmn/sim').Pokemon} member @param {number} index */
function row(member, index) {
  const stats = member.baseStoredStats;
  const moves = member.baseMoves;
  return [
    index + 1, member.baseSpecies.id, member.level, member.item || 'none', member.baseAbility,
    toID(member.set.nature) || 'hardy',
    [member.maxhp, stats.atk, stats.def, stats.spa, stats.spd, stats.spe].join(),
    moves.join(), moves.includes('hiddenpower') ? toID(member.hpType) : 'none',
  ].join('\t');
}

/** @param {string[]} words @returns {boolean} */
function readsBack(words) {
  const team = /** @type {any} */ (Team.import(print(words), dex)?.team);
  const battle = new Battle({formatid: toID('gen3customgame')});
  battle.setPlayer('p1', {team});
  const theirs = battle.sides[0].pokemon.map(row).join('\n');
  const ours = print([...words, '--tsv']).trim().split('\n').slice(1).join('\n');
  if (theirs !== ours) console.error(`${words.join(' ')}:\n${ours}\nis read as\n${theirs}`);
  return theirs === ours;
}

const teams = files.map(file => [file])
  .concat(Array.from({length: RANDOM_TEAMS}, (_, seed) => ['random', `--seed=${seed}`]));
const agreed = teams.filter(readsBack).length;
console.log(`@pkmn/sets reads back ${agreed} of ${teams.length} teams`);
process.exitCode = agreed === teams.length ? 0 : 1;
