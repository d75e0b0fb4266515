Here:
```js
// name: A
let i = 0, x = i++/2; if (x) /`/.test(1);
let terrain = "1\012■■";
function f() { terrain += "■"; }
```
End
