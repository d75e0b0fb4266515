#!/usr/bin/env node
// name: "a\nb"
// a note
'use strict';
const r = /[`]/, t = `${1}`;
// stage 2: calm
const terrain = `
１ \` \u{1f600}
■■▲
`;
f(terrain);
