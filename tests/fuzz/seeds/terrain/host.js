// name: Level
// the level's settings end here
// name: Game
// author: Ann
let terrain: string = `
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　　　　　　
　１　　旗　
　　　　　隊
　　砲　艦　
■▲■■■■
■■■■■■
`;
function load(a) { ({rows: [terrain]} = a); }
