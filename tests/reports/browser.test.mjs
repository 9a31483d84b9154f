// The certificate, the rulebook and the Markdown report, in headless Chromium.
// ARBITER names the program, and CHROMIUM the browser if it is not on the PATH.
/* global document, getComputedStyle */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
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
  console.log("Skipped: this needs Node.js 20, Chromium, cmark-gfm and `npm ci`.");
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

test("the rulebook is searched by words and by article", async () => {
  await open("book/index.html");
  const shown = (key) => page.$$eval("article:not([hidden])", (all, name) => all.map((one) => one.getAttribute(name)), key);
  const total = (await shown("id")).length;
  await page.keyboard.press("/");
  await page.keyboard.insertText("ZUGZWANG pinned-capture");
  assert.deepEqual(await shown("id"), ["mine/pinned-capture"]);
  assert.equal(await page.textContent("output"), `1 of ${total}`);

  await page.fill("input", "3.1");
  const articles = await shown("data-articles");
  assert.ok(articles.length > 0);
  for (const cited of articles) assert.match(cited, /(^| )3\.1(\.| |$)/);

  await page.fill("input", "xyzzy");
  assert.equal(await page.textContent("output"), `None of ${total}`);
  await page.click(".contents a");
  assert.equal((await shown("id")).length, total);
});

test("a link from the coverage page leads to a user's scenario, with its moves drawn", async () => {
  await open("book/coverage.html");
  const targets = await page.$$eval("main a", (links) => links.map((link) => link.hash.slice(1)));
  assert.equal(await count("img, b"), 0);
  await byId("article:3.9.2").locator("summary").press("Enter");
  await byId("article:3.9.2").getByRole("link", { name: "Zugzwäng" }).click();
  const scenario = page.locator("article:target");
  assert.match(await scenario.textContent(), /<\/script><b>Both<\/b> pawns/);
  await page.waitForLoadState();
  assert.equal(await count("img, b"), 0);
  assert.equal(await piecesOn(scenario), "Ka5 Pb5 kh8 pc5 rh5");
  assert.equal(await scenario.locator(".marks > :is(.legal, .illegal, .attack)").count(), 3);
  assert.deepEqual(await page.evaluate((ids) => ids.filter((id) => !document.getElementById(id)), targets), []);
});

test("every page fits a phone, follows the colour scheme, and has sound anchors", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const path of ["report.html", "book/index.html", "book/coverage.html"]) {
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
