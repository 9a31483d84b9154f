// The certificate, the rulebook and the Markdown report, in headless Chromium.
// ARBITER names the program, and CHROMIUM the browser if it is not on the PATH.
/* global document, getComputedStyle, window */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
const executablePath = process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
const playwright = parseInt(process.versions.node) >= 20 && (await import("playwright-core").catch(() => null));
if (!executablePath || !playwright || !onPath("cmark-gfm")) {
  console.log("Skipped: this needs Node.js 20, Chromium, cmark-gfm and `npm ci` in tests/.");
  process.exit(77);
}

const folder = mkdtempSync(join(tmpdir(), "arbiter-pages-"));
const sample = (name) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));
const arbiter = (...words) => spawnSync(process.env.ARBITER, words, { cwd: folder, encoding: "utf8" });
const hostile = JSON.parse(readFileSync(sample("report-format-1.json"))).findings[2].actual.replace("\x1b", "\\x1b");
let browser;
let page;
let problems = [];

const open = (path) => page.goto(`${pathToFileURL(folder)}/${path}`);
const byId = (id) => page.locator(`[id="${id}"]`);
const count = (selector) => page.locator(selector).count();

// The pieces that a board shows, such as "Ka5", read from where the browser has put them.
const piecesOn = (figure) =>
  figure.locator(".board").evaluate((board) => {
    const whole = board.getBoundingClientRect();
    return [...board.querySelectorAll(".pieces use")]
      .map((piece) => {
        const box = piece.getBoundingClientRect();
        const file = Math.floor((8 * (box.x + box.width / 2 - whole.x)) / whole.width);
        const row = Math.floor((8 * (box.y + box.height / 2 - whole.y)) / whole.height);
        const kind = piece.getAttribute("href").at(-1);
        return (piece.classList.contains("white") ? kind.toUpperCase() : kind) + "abcdefgh"[file] + (8 - row);
      })
      .sort()
      .join(" ");
  });

before(async () => {
  assert.equal(arbiter("merge", "--html", "report.html", "--markdown", "report.md", sample("report-format-1.json")).status, 1);
  const book = arbiter("rulebook", "--out", "book", "--specs", sample("own-scenario.yaml"));
  assert.equal(book.status, 0, book.stderr);
  browser = await playwright.chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(400_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(`it loads ${request.url()}`));
});

afterEach(() => {
  const seen = problems;
  problems = [];
  assert.deepEqual(seen, []);
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("the certificate keeps an engine's text as text", async () => {
  await open("report.html");
  assert.equal(await page.textContent("h1"), "Example <b>1.0</b>");
  assert.ok((await byId("finding:3").textContent()).includes(hostile));
  assert.equal(await count("img, b"), 0);
});

test("a finding draws the wrong move and the attack, and steps by keyboard alone", async () => {
  await open("report.html");
  const figure = byId("finding:1").locator("figure");
  for (let tabs = 0; (await count("figure:focus")) === 0; ++tabs) {
    assert.ok(tabs < 10, "Tab reaches the first diagram");
    await page.keyboard.press("Tab");
  }
  assert.equal(await piecesOn(figure), "Ka5 Pb5 kh8 pc5 rh5");
  assert.ok(await figure.locator(".marks .illegal").isVisible());
  assert.ok(await figure.locator(".marks .attack").isVisible());
  await page.keyboard.press("ArrowLeft");
  assert.equal(await piecesOn(figure), "Ka5 Pb5 kh8 pc7 rh5");
  assert.ok(await figure.locator(".marks .illegal").isHidden());
  await page.keyboard.press("End");
  assert.equal(await piecesOn(figure), "Ka5 Pb5 kh8 pc5 rh5");
  assert.ok(await figure.locator(".marks .illegal").isVisible());
});

test("the buttons step through castling and a move taken back", async () => {
  const figure = byId("finding:3").locator("figure");
  await figure.getByRole("button", { name: "Back", exact: true }).click();
  assert.equal(await piecesOn(figure), "Kg1 Rf1 ke8");
  await figure.getByRole("button", { name: "Start" }).click();
  assert.equal(await piecesOn(figure), "Kf1 Rh1 ke8");
  assert.equal(await figure.locator("[aria-current]").textContent(), "Start");
});

test("a finding's command is copied by keyboard", async () => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const box = page.locator(".repeat").first();
  await box.getByRole("button").press("Enter");
  await box.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await box.locator("pre").textContent());
});

test("folded parts are open while the page is printed", async () => {
  const folded = await count("details:not([open])");
  assert.ok(folded > 0);
  await page.evaluate(() => window.addEventListener("beforeprint", () => (window.foldedInPrint = document.querySelectorAll("details:not([open])").length)));
  await page.pdf();
  assert.equal(await page.evaluate(() => window.foldedInPrint), 0);
  assert.equal(await count("details:not([open])"), folded);
});

const results = () => page.$$eval(".results a", (links) => links.map((link) => link.hash.slice(1)));
async function search(query) {
  await page.fill("input", query);
  return results();
}

test("the search ranks and forgives", async () => {
  await open("book/index.html");
  await page.keyboard.press("/");
  await page.keyboard.insertText("ZUGZWANG pinned-capture");
  assert.deepEqual(await results(), ["mine/pinned-capture"]);
  assert.equal(await count("img, b"), 0);

  for (const [query, first, least, most] of [
    ["O-O-O", /^castling\//, 15, 90],
    ["underpromotion", /^promotion\/knight-mates/, 5, 50],
    ["insufficient material", /^material\//, 18, 30],
    ["castling with b1 attacked", /^castling\/b1-attacked/, 1, 8],
    ["threefold repetition", /^repetition\//, 30, 50],
    ["Article 4", /^(touch|act-of-moving)\//, 30, 60],
    ["en pasant", /^en-passant\//, 40, 90],
    ["50 move rule", /^fifty-moves\//, 25, 50],
    ["stalem", /^stalemate\//, 11, 40],
    ["3.1", /^board\//, 3, 20],
  ]) {
    const found = await search(query);
    assert.match(found[0], first, query);
    assert.ok(found.length >= least && found.length <= most, `${query} finds ${found.length}`);
  }
  assert.deepEqual(await search("xyzzy"), []);
  assert.match(await page.textContent("output"), /^None of \d+$/);
});

test("a search from a topic's page shows its first result, and Enter opens that", async () => {
  await open("book/castling.html");
  await page.fill("input", "smothered");
  await page.keyboard.press("Enter");
  const first = page.locator(".results li").first();
  const box = await first.boundingBox();
  assert.ok(box.y > 0 && box.y + box.height < page.viewportSize().height);
  await page.press("input", "Enter");
  assert.match(await page.textContent("article:target h2"), /Smothered mate/);
});

test("links to the first page land on their scenario or clause", async () => {
  await open("book/index.html#en-passant/both-pawns-leave-the-rank");
  assert.equal(await page.getAttribute("article:target", "id"), "en-passant/both-pawns-leave-the-rank");
  await open("book/index.html#article:3.9.2");
  assert.ok(await byId("article:3.9.2").getByRole("link", { name: "Zugzwäng" }).isVisible());
  await open("book/index.html#chapter:9");
  assert.ok(await byId("article:9.2").isVisible());
});

test("a link from the coverage page leads to a user's scenario, with its moves drawn", async () => {
  await open("book/coverage.html");
  assert.equal(await count("img, b"), 0);
  await byId("article:3.9.2").locator("summary").press("Enter");
  await byId("article:3.9.2").getByRole("link", { name: "Zugzwäng" }).click();
  const scenario = page.locator("article:target");
  assert.match(await scenario.textContent(), /<\/script><b>Both<\/b> pawns/);
  await page.waitForLoadState();
  assert.equal(await count("img, b"), 0);
  assert.equal(await piecesOn(scenario), "Ka5 Pb5 kh8 pc5 rh5");
  assert.equal(await scenario.locator(".marks > :is(.legal, .illegal, .attack)").count(), 3);
});

async function pick(figure, square) {
  const board = figure.locator(".board");
  const size = (await board.boundingBox()).width / 8;
  await board.click({ position: { x: ("abcdefgh".indexOf(square[0]) + 0.5) * size, y: (8.5 - square[1]) * size } });
  return figure.locator(".answer").textContent();
}

test("a board says where a piece may go, and why not elsewhere", async () => {
  const figure = page.locator("article:target figure");
  assert.match(await pick(figure, "b5"), /may go to b6\./);
  assert.equal(await figure.locator(".target").count(), 1);
  assert.match(await pick(figure, "c6"), /^Capturing en passant .* rook on h5 would attack the king on a5\. \(Article 3\.9\.2\)$/);
  assert.match(await pick(figure, "h5"), /^It is White's turn.*\(Article 1\.2\)$/);
  await figure.getByRole("button", { name: "Start" }).click();
  assert.match(await pick(figure, "c7"), /may go to c5, c6\./);
  for (const key of ["ArrowLeft", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.match(await figure.locator(".answer").textContent(), /^The pawn on c7 cannot go to b6.*\(Article 3\.7\.3\)$/);
});

test("a board keeps to a touch, and its ring for check can be seen", async () => {
  await open("book/touch-move.html");
  const figure = page.locator("figure").first();
  assert.match(await pick(figure, "e2"), /may not move/);
  assert.match(await pick(figure, "e4"), /not allowed now.*\(Article 4\.3\.1\)$/);
  assert.equal(await page.locator(".in-check circle").first().evaluate((ring) => getComputedStyle(ring).stroke), "rgb(224, 16, 16)");
});

test("every link between the pages of the rulebook has its target", () => {
  const pages = new Map(readdirSync(join(folder, "book")).map((name) => [name, readFileSync(join(folder, "book", name), "utf8")]));
  for (const [name, text] of pages) {
    for (const [link, target, id] of text.matchAll(/<a [^>]*href="([^"#]*)#?([^"]*)"/g)) {
      assert.ok(pages.get(target || name)?.includes(id && ` id="${id}"`), `${name}: ${link}`);
    }
  }
});

test("every page fits a phone, follows the colour scheme, and has sound anchors", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const path of ["report.html", "book/index.html", "book/coverage.html", "book/movetext.html", "book/making-a-move.html"]) {
    await open(path);
    const seen = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
      broken: [...document.querySelectorAll("[href^='#']")]
        .map((link) => link.getAttribute("href").slice(1))
        .filter((id) => !document.getElementById(id)),
    }));
    assert.ok(seen.width <= 340, `${path} is ${seen.width} wide`);
    assert.equal(new Set(seen.ids).size, seen.ids.length, `${path} repeats an id`);
    assert.deepEqual(seen.broken, [], path);
  }
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  };
  assert.ok((await brightness("dark")) < 50);
  assert.ok((await brightness("light")) > 200);
});

test("the Markdown keeps an engine's text as text, as GitHub's parser reads it", async () => {
  const options = ["--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough", join(folder, "report.md")];
  await page.setContent(spawnSync("cmark-gfm", options, { encoding: "utf8" }).stdout);
  assert.equal(await count("img, b, a, em, script"), 0);
  assert.equal(await count("tbody tr"), 6);
  assert.equal(await count("h3"), 4);
  const items = (await page.locator("li").allTextContents()).map((text) => text.replaceAll("\u200b", ""));
  assert.ok(items.includes(`Actual: ${hostile}`), items.join("\n"));
});
