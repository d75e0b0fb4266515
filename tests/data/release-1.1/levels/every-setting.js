// name: Every setting
// author: Sortie
// description: Every setting of 1.1: すべて, "quoted" & <b>.
// rules: wide
// stage 1: ufos fireballs
// stage 1 name: Dawn
// stage 1 look: factory
// stage 1 rate: 25
// stage 2: ufos fireballs
// stage 2 name: 夜の街
// stage 2 look: fortress
// stage 2 rate: 50
// stage 3: ufos fireballs
// stage 3 name: A "B" <i> & `c` ${d}
// stage 3 look: desert
// stage 3 rate: 75
// stage 4: ufos fireballs
// stage 4 name: "\u0020edge\u0020"
// stage 4 look: ice
// stage 4 rate: 150
// stage 5: ufos fireballs
// stage 5 name: "two\u000alines"
// stage 5 look: hills
// stage 5 rate: 200
// stage 6: ufos fireballs
// stage 6 name: 100%1
// stage 6 look: volcano
// stage 6 rate: 300
// stage 7: ufos fireballs
// stage 7 name: // seven
// stage 7 look: cave
// stage 7 rate: 400
const terrain = `
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
１２３４５６７　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　雷隊追艦盾連旗　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　　　　　　　　　　
　　　　　　　砲門　　　　　　　
■■■■■■■■■■■■■■■■
`;
