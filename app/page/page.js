// Paints shapes, passes input and plays samples for the module, which is the game. See module/browser.h and exports.cpp.

/**
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} makeRoom
 * @property {(byTouch: boolean, reducedEffects: boolean) => void} start
 * @property {(width: number, height: number, pixelRatio: number) => void} resize
 * @property {(milliseconds: number, heard: boolean) => void} advance
 * @property {() => void} paint
 * @property {() => number} samplesASecond
 * @property {(count: number) => number} mix
 * @property {(down: boolean, repeats: boolean) => number} key
 * @property {(x: number, y: number, down: boolean, begins: boolean) => void} mouse
 * @property {(id: number, x: number, y: number, down: boolean, begins: boolean) => void} finger
 * @property {(buttons: number, x: number, y: number) => void} pad
 * @property {() => void} textTyped
 * @property {() => void} pauseGame
 * @property {() => void} endVisit
 * @property {(possible: boolean, on: boolean) => void} setFullScreen
 */

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const fullScreenButton = element("full-screen");
/** @type {Game} */
let game;

// Text and bytes

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {(address: number) => string} */
function textAt(address) {
    const [start, size] = new Uint32Array(game.memory.buffer, address, 2);
    return decoder.decode(new Uint8Array(game.memory.buffer, start, size));
}

/** Leaves it in the module's inbox. @type {(content: string | Uint8Array) => void} */
function send(content) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const address = game.makeRoom(bytes.length);
    new Uint8Array(game.memory.buffer).set(bytes, address);
}

/** An element's text, which is zlib in base64. @type {(id: string) => Response} */
function unpack(id) {
    const binary = atob(element(id).textContent ?? "");
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; ++at) bytes[at] = binary.charCodeAt(at);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

// Painting

const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const scratch = new OffscreenCanvas(1, 1);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (scratch.getContext("2d"));
/** @type {Map<string, HTMLImageElement>} */
const drawings = new Map();
/** @type {Map<number, ImageBitmap>} */
const images = new Map();
let imagesMade = 0;

/** Of 0xAARRGGBB. @type {(colour: number) => string} */
const css = (colour) => "#" + (((colour << 8) | (colour >>> 24)) >>> 0).toString(16).padStart(8, "0");
/** @type {(size: number) => string} */
const fontOf = (size) => `bold ${size}px "DejaVu Sans", Verdana, sans-serif`;

/** @type {(width: number, height: number, draw: () => void) => number} */
function makeImage(width, height, draw) {
    scratch.width = width;
    scratch.height = height;
    pen.save();
    draw();
    pen.restore();
    images.set(++imagesMade, scratch.transferToImageBitmap());
    return imagesMade;
}

/** @type {Record<string, (...values: number[]) => number | void>} */
const painting = {
    clipTo(x, y, width, height) {
        screen.restore();
        screen.save();
        screen.beginPath();
        screen.rect(x, y, width, height);
        screen.clip();
    },
    fillBox(x, y, width, height, top, bottom, radius) {
        const fade = top === bottom ? null : screen.createLinearGradient(0, y, 0, y + height);
        fade?.addColorStop(0, css(top));
        fade?.addColorStop(1, css(bottom));
        screen.fillStyle = fade ?? css(top);
        if (radius <= 0) return screen.fillRect(x, y, width, height);
        screen.beginPath();
        screen.roundRect(x, y, width, height, radius);
        screen.fill();
    },
    fillDisc(x, y, radius, colour, ringWidth) {
        screen.beginPath();
        screen.arc(x, y, radius, 0, 2 * Math.PI);
        screen.fillStyle = screen.strokeStyle = css(colour);
        if (ringWidth <= 0) return screen.fill();
        screen.lineWidth = ringWidth;
        screen.stroke();
    },
    drawImage(number, x, y, width, height, opacity, degrees) {
        const image = /** @type {ImageBitmap} */ (images.get(number));
        screen.globalAlpha = opacity;
        if (degrees === 0) {
            screen.drawImage(image, 0, 0, width, height, x, y, width, height);
        } else {
            screen.translate(x + width / 2, y + height / 2);
            screen.rotate((degrees * Math.PI) / 180);
            screen.drawImage(image, -width / 2, -height / 2);
            screen.resetTransform();
        }
        screen.globalAlpha = 1;
    },
    imageOfSprite: (name, width, height, tint) =>
        makeImage(width, height, () => {
            pen.drawImage(/** @type {HTMLImageElement} */ (drawings.get(textAt(name))), 0, 0, width, height);
            pen.globalCompositeOperation = "source-in";
            pen.fillStyle = css(tint);
            if (tint !== 0) pen.fillRect(0, 0, width, height);
        }),
    imageOfText: (text, size, width, height, colour, shadow, drop) =>
        makeImage(width, height, () => {
            pen.font = fontOf(size);
            const baseline = Math.floor((height + pen.measureText("H").actualBoundingBoxAscent) / 2);
            pen.fillStyle = css(shadow);
            if (drop > 0) pen.fillText(textAt(text), drop, baseline + drop);
            pen.fillStyle = css(colour);
            pen.fillText(textAt(text), drop, baseline);
        }),
    imageOfStrokes: (path, penWidth, width, height, colour, shadow, drop) =>
        makeImage(width, height, () => {
            const strokes = new Path2D(textAt(path));
            Object.assign(pen, { lineWidth: penWidth, lineCap: "square", lineJoin: "bevel", strokeStyle: css(shadow) });
            pen.translate(0, drop);
            pen.stroke(strokes);
            pen.translate(0, -drop);
            pen.strokeStyle = css(colour);
            pen.stroke(strokes);
        }),
    imageOfPixels: (address, width, height) =>
        makeImage(width, height, () => {
            const bytes = new Uint8ClampedArray(game.memory.buffer, address, 4 * width * height);
            pen.putImageData(new ImageData(bytes, width, height), 0, 0);
        }),
    forgetImage(number) {
        images.get(number)?.close();
        images.delete(number);
    },
    widthOfText(text, size) {
        pen.font = fontOf(size);
        return Math.ceil(pen.measureText(textAt(text)).width);
    },
};

async function loadDrawings() {
    /** @type {Record<string, string>} */
    const sources = await unpack("sortie-sprites").json();
    await Promise.all(
        Object.entries(sources).map(([name, svg]) => {
            const drawing = new Image();
            drawings.set(name, drawing);
            drawing.src = "data:image/svg+xml," + encodeURIComponent(svg);
            return new Promise((resolve, reject) => Object.assign(drawing, { onload: resolve, onerror: reject }));
        }),
    );
}

function fitCanvas() {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    game.resize(width, height, devicePixelRatio);
    game.paint();
}

// Sound

/** A browser allows it only once the player has pressed something. @type {AudioContext | undefined} */
let sound;
let samplesQueued = 0;
let secondsAhead = 0.06;

function wakeSound() {
    sound ??= new AudioContext({ sampleRate: game.samplesASecond() });
    if (sound.state !== "running") void sound.resume();
}

/** Keeps a little ahead of the speakers, and further after each time that they ran dry. @param {AudioContext} output */
function feedSound(output) {
    const rate = output.sampleRate;
    const now = Math.ceil(output.currentTime * rate);
    if (samplesQueued > 0 && samplesQueued < now) secondsAhead += 0.015;
    secondsAhead = Math.min(Math.max(secondsAhead - 0.00002, 0.06), 0.2);
    const from = samplesQueued > now ? samplesQueued : now + 512;
    const count = Math.ceil(now + secondsAhead * rate - from);
    if (count < 256) return;
    const address = game.mix(count);
    samplesQueued = address === 0 ? 0 : from + count;
    if (address === 0) return;
    const samples = new Int16Array(game.memory.buffer, address, 2 * count);
    const buffer = output.createBuffer(2, count, rate);
    for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let at = 0; at < count; ++at) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start(from / rate);
}

// What else the module asks of the browser

/** For each language, by context and source. @type {Record<string, Record<string, string>>} */
const words = JSON.parse(element("sortie-words").textContent ?? "");
/** What the browser would not keep lasts for this visit. @type {Map<string, string>} */
const unkept = new Map();
/** A touch allows these only as it ends. @type {(() => void)[] | undefined} */
let afterTouch;

/** @type {(job: () => void) => void} */
const whenAllowed = (job) => void (afterTouch ? afterTouch.push(job) : setTimeout(job));

function toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // It is refused to a pad, whose buttons do not count as the player's leave.
    change.catch(() => {});
}

/** @type {Record<string, (...values: number[]) => number | void>} */
const services = {
    useLanguage(code) {
        const wanted = [textAt(code), ...navigator.languages].map((each) => each.split("-")[0]);
        document.documentElement.lang = wanted.find((each) => Object.hasOwn(words, each)) ?? "en";
    },
    translate(context, source) {
        send(words[document.documentElement.lang][`${textAt(context)}\n${textAt(source)}`] ?? textAt(source));
    },
    load(key) {
        try {
            send(unkept.get(textAt(key)) ?? localStorage.getItem(textAt(key)) ?? "");
        } catch {
            send("");
        }
    },
    store(key, value) {
        try {
            localStorage.setItem(textAt(key), textAt(value));
            unkept.delete(textAt(key));
        } catch {
            unkept.set(textAt(key), textAt(value));
        }
    },
    quoteLevel(index) {
        send(JSON.stringify(JSON.parse(element("sortie-levels").textContent ?? "").levels[index].text));
    },
    download(name, content) {
        const link = document.createElement("a");
        link.download = textAt(name);
        link.href = URL.createObjectURL(new Blob([textAt(content)], { type: "application/json" }));
        whenAllowed(() => link.click());
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    askForText(question, offered) {
        const [asked, sofar] = [textAt(question), textAt(offered)];
        whenAllowed(() => {
            const answer = prompt(asked, sofar);
            if (answer === null) return;
            send(answer);
            game.textTyped();
        });
    },
    toggleFullScreen: () => whenAllowed(toggleFullScreen),
    showFullScreenButton(label) {
        if (fullScreenButton.title === textAt(label)) return;
        fullScreenButton.title = textAt(label);
        fullScreenButton.hidden = textAt(label) === "";
    },
    randomFraction: Math.random,
};

// Input

/** @param {KeyboardEvent} event */
function passKey(event) {
    const down = event.type === "keydown";
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    // While Command is held, a Mac does not tell that other keys are let go.
    if (down && event.key === "Meta") game.pauseGame();
    if (down && isShortcut) return;
    wakeSound();
    send(`${event.code} ${event.key}`);
    if (game.key(down, event.repeat)) event.preventDefault();
}

/** @param {PointerEvent} event */
function passPointer(event) {
    const begins = event.type === "pointerdown" && event.button === 0;
    const ends = event.type === "pointerup" || event.type === "pointercancel";
    const down = !ends && (event.buttons & 1) !== 0;
    if (begins) canvas.focus();
    if (begins || ends) wakeSound();
    if (event.pointerType === "mouse") return game.mouse(event.clientX, event.clientY, down, begins);
    if (begins) afterTouch ??= [];
    if (down || ends) game.finger(event.pointerId, event.clientX, event.clientY, down, begins);
    if (!ends) return;
    const jobs = afterTouch ?? [];
    afterTouch = undefined;
    for (const job of jobs) job();
}

let padsAllowed = true;

function passPads() {
    let [buttons, x, y] = [0, 0, 0];
    try {
        for (const pad of padsAllowed && document.hasFocus() ? navigator.getGamepads() : []) {
            pad?.buttons.forEach((button, index) => (buttons |= button.pressed ? 1 << index : 0));
            x += pad?.axes[0] ?? 0;
            y += pad?.axes[1] ?? 0;
        }
    } catch {
        // A frame may be denied pads, and so is a page that came without https.
        padsAllowed = false;
    }
    if (buttons !== 0) wakeSound();
    game.pad(buttons, x, y);
}

function listen() {
    const tellFullScreen = () => game.setFullScreen(document.fullscreenEnabled, Boolean(document.fullscreenElement));
    addEventListener("keydown", passKey);
    addEventListener("keyup", passKey);
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = passPointer;
    canvas.oncontextmenu = (event) => event.preventDefault();
    // Otherwise a held finger selects text, and a double tap zooms.
    canvas.addEventListener("touchstart", (event) => event.preventDefault());
    addEventListener("blur", () => game.pauseGame());
    addEventListener("gamepaddisconnected", () => game.pauseGame());
    document.addEventListener("visibilitychange", () => game.pauseGame());
    addEventListener("pagehide", () => game.endVisit());
    addEventListener("resize", fitCanvas);
    document.addEventListener("fullscreenchange", tellFullScreen);
    fullScreenButton.onclick = () => {
        toggleFullScreen();
        canvas.focus();
    };
    tellFullScreen();
}

/** @param {number} milliseconds */
function frame(milliseconds) {
    requestAnimationFrame(frame);
    const output = sound?.state === "running" ? sound : undefined;
    passPads();
    game.advance(milliseconds, output !== undefined);
    if (output) feedSound(output);
    game.paint();
}

async function start() {
    const [code, parcel] = ["sortie-module", "sortie-parcel"].map((id) => unpack(id).arrayBuffer());
    // The C++ library can print only as it aborts.
    const unused = new Proxy({}, { get: () => () => 0 });
    const imports = { page: { ...painting, ...services }, wasi_snapshot_preview1: unused };
    const [{ instance }] = await Promise.all([code.then((bytes) => WebAssembly.instantiate(bytes, imports)), loadDrawings()]);
    game = /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
    game._initialize();
    send(new Uint8Array(await parcel));
    game.start(matchMedia("(pointer: coarse)").matches, matchMedia("(prefers-reduced-motion: reduce)").matches);
    listen();
    fitCanvas();
    element("unable").remove();
    requestAnimationFrame(frame);
}

void start();
