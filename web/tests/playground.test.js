// The playground, over the native binary or, with PRAGMASIM_SITE, over the real engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { encodeWork, workWith } from "../playground/work.js";
import {
  assertNoMarkup, assertNoSidewaysScroll, boxOf, control, currentView, MARKUP, openPage, openView, PHONE, sees, semanticsChoice,
  tabTo,
} from "./browser.js";
import { servePlayground } from "./server.js";

/** @import { Page } from "playwright-core" */

const site = await servePlayground();
after(site.close);

const VIEWS = ["Calls", "Side by side", "Passes", "Graph", "Cost", "Explain", "Advice", "Run", "Command"];

/** @type {(view: string, text: string, more?: Partial<import("../playground/work.js").Work>) => string} */
const linkTo = (view, text, more = {}) => `${site.url}#${view}?work=${encodeWork(workWith({ files: [{ path: "Main.hs", text }], ...more }))}`;
/** @param {Page} page */
const editor = page => page.locator(".cm-content");
/** @param {Page} page */
const answer = page => page.getByRole("tabpanel");
/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const seesMark = (page, name) => editor(page).getByRole("img", { name }).first().waitFor();
/** @param {Page} page */
const settled = page => page.locator(".answer:not(.busy)").waitFor();
/** @type {(page: Page, name: string) => Promise<void>} */
const openTab = (page, name) => control(page.getByRole("navigation", { name: "Files and settings" }), new RegExp(`^${name}`)).click();

/** @type {(page: Page, text: string) => Promise<void>} */
async function append(page, text) {
  await editor(page).press("Control+End");
  await page.keyboard.insertText(text);
}

/** @type {(page: Page, files: Record<string, string | Buffer>) => Promise<void>} */
async function openFiles(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "Open").click()]);
  await chooser.setFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
}

test("it opens on NOINLINE, trigger beside mechanism, and a click on a function tries another pragma", async t => {
  const page = await openPage(t, site.url);
  await sees(page, "May the specialise pass inline double?");
  await seesMark(page, "specialised by inlining; the semantics differ");
  assert.deepEqual(await page.locator(".verdicts .fate").allInnerTexts(), ["specialised by inlining", "specialised by copy"]);
  await control(page, "OPAQUE").click();
  await seesMark(page, "kept, with a dictionary");
  await editor(page).getByText("area ::").click({ position: { x: 12, y: 8 } });
  await sees(page, "Try a pragma on area");
  await control(page, "NOINLINE").click();
  await sees(editor(page), "{-# NOINLINE area #-}");
  await seesMark(page, /^kept$/);
  await editor(page).press("Control+z");
  await seesMark(page, /^inlined$/);
  await editor(page).getByRole("img", { name: /^inlined$/ }).click();
  assert.equal(await currentView(page), "Calls");
  await control(page, "compare all").click();
  await sees(answer(page), "What becomes of the calls of `area`");
});

test("an error is underlined in its module, and the answer returns with the repair", async t => {
  const page = await openPage(t, `${site.url}#lesson=7`);
  await sees(answer(page), "table → sumOfSquares");
  await openTab(page, "Series.hs");
  await append(page, "größe =\t'🙂' : nope");
  await sees(page.getByRole("log"), "nope is not in scope");
  await sees(page, "This is the last answer without errors.");
  await openTab(page, "Main.hs");
  await control(page.getByRole("log"), /^Series\.hs:/).click();
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "nope");
  await append(page, "\nnope = []");
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  await openView(page, "Advice");
  await control(page, "Make these changes").click();
  await sees(editor(page), "{-# INLINABLE sumOfSquares #-}");
  await openView(page, "Explain");
  await sees(answer(page), "There is none under trigger");
});

test("an edit survives a reload at once, and the link takes everything to another browser", async t => {
  const page = await openPage(t, site.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await append(page, "-- my edit");
  await page.reload();
  await sees(editor(page), "-- my edit");
  await openTab(page, "Flags");
  await page.getByRole("checkbox", { name: "--spec-inline-threshold=0" }).check();
  await openView(page, "Passes");
  await sees(page, "with --spec-inline-threshold=0");
  await settled(page);
  await page.getByRole("combobox", { name: "Step" }).selectOption("specialise, phase 2");
  await control(page, "Copy link").click();
  await sees(page, "The link is copied.");

  const other = await openPage(t, await page.evaluate(() => navigator.clipboard.readText()));
  await sees(answer(other), "$sdouble@Int is new");
  await openTab(other, "noinline.hs");
  await sees(editor(other), "-- my edit");

  await control(page, "Lessons").click();
  await page.getByRole("link", { name: /Do both rules fire\?/ }).click();
  await sees(answer(page), "did not fire");
  await sees(page.getByRole("log"), "may never fire");
  assert.doesNotMatch(await page.getByRole("log").innerText(), /not supported/);
  await page.goBack();
  await sees(answer(page), "$sdouble@Int is new");
  await page.goto(site.url);
  await control(page, "Lessons").click();
  await page.getByRole("link", { name: "Your last edits" }).click();
  await sees(editor(page), "-- my edit");
});

test("a cell of the semantics table makes a semantics of one's own, which run uses too", async t => {
  const page = await openPage(t, site.url);
  await openTab(page, "Semantics");
  await page.getByRole("combobox", { name: "NOINLINE: specialise-by-inlining" }).selectOption("forbidden");
  await page.reload();
  await sees(page.locator(".verdicts .column", { hasText: "mine" }), "specialised by copy");
  await openView(page, "Run");
  await sees(answer(page), "Main.$sdouble@Int");
  await control(page, "Reset").click();
  await control(semanticsChoice(page), "mine").waitFor({ state: "detached" });
});

test("run takes input and arguments, and shows counters and the exit code", async t => {
  const page = await openPage(t, linkTo("run", "import System.Environment\nmain = getArgs >>= print >> getLine >>= putStrLn . reverse\n"));
  await sees(answer(page), "It exited with code 1.");
  await page.getByLabel("Input").fill("olléh\n");
  await page.getByLabel("Arguments").fill("one 'and two'");
  await sees(answer(page), '["one","and two"] héllo');
  await sees(answer(page), /^allocations\d/);
  await openView(page, "Cost");
  await sees(answer(page), "method selections");
  await openTab(page, "Flags");
  await page.getByLabel("Flags, as on").fill("--inline-treshold=3");
  await sees(page.getByRole("log"), "did you mean");
  await page.getByLabel("Flags, as on").fill("--pragma='INLINE");
  await sees(page.getByRole("log"), "a quote is not closed in the flags");
});

test("an endless program, endless output and exhausted memory lose nothing", async t => {
  const page = await openPage(t, linkTo("run", "import System.IO\nspin :: Int -> Int\nspin n = n `seq` spin (n + 1)\n"
    + 'main = putStrLn "begun" >> hFlush stdout >> print (spin 0)\n', { flags: "--max-heap=16M" }));
  await sees(answer(page), "begun");
  await control(page, "Stop").click();
  await sees(answer(page), "It did not finish: it was stopped.");
  await sees(answer(page), "begun");
  await control(page, "Run").click();
  await page.locator(".output.unfinished").waitFor();
  await editor(page).fill(`main = mapM_ (\\_ -> putStrLn (replicate 999 'x')) [1 ..]`);
  await sees(answer(page), "The rest of the output is not shown.");
  await editor(page).fill("main = let xs = [1 :: Int ..] in print (length xs + sum xs)");
  await sees(answer(page), "It exited with code 3.");
  await editor(page).fill("main = print (6 * 7)");
  await sees(page.getByRole("group", { name: "Output" }), "42");
});

test("files are opened, added, removed and saved", async t => {
  const page = await openPage(t, linkTo("run", "main = print 0\n"));
  await openFiles(page, {
    "Util.hs": "\uFEFFmodule A.Util where\r\nanswer = 42 :: Int\r\n",
    "prog.lhs": "import Nothing\n\n> import A.Util\n> main = print answer",
  });
  await openView(page, "Run");
  await sees(answer(page), /^42/);
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Save").click()]);
  assert.equal(download.suggestedFilename(), "prog.zip");

  await openFiles(page, { "Bad.hs": Buffer.from([0xff]) });
  await sees(page.getByRole("alert"), "Bad.hs is not UTF-8 text");
  await control(page, "New module").click();
  await page.keyboard.type("Extra\n");
  await sees(page.getByRole("log"), "prog.lhs does not import it");
  await openTab(page, "A/Util.hs");
  await control(page, "Remove A/Util.hs").click();
  await sees(page.getByRole("log"), /error: .*A\.Util/);
  await openFiles(page, { "prog.zip": readFileSync(await download.path()) });
  await openView(page, "Run");
  await sees(answer(page), /^42/);
});

test("markup in a link stays text, and a damaged link says so", async t => {
  const text = `-- ${MARKUP}\n{-# NOINLINE (<&>) #-}\na <&> b = a ++ b :: String\nmain = putStrLn (${JSON.stringify(MARKUP)} <&> "")\n`;
  const link = linkTo("run", "", { files: [{ path: "<b>.hs", text }], input: MARKUP, command: "<img>" });
  const page = await openPage(t, `${link}&call=${encodeURIComponent(MARKUP)}&tab=${encodeURIComponent(MARKUP)}`);
  await sees(page.getByRole("group", { name: "Output" }), MARKUP);
  for (const view of VIEWS) {
    await openView(page, view);
    await settled(page);
    await assertNoMarkup(page);
  }
  await sees(answer(page), "<img>");
  await openView(page, "Graph");
  await sees(page.locator(".picture"), "(<&>)");
  await page.goto(`${site.url}#lesson=${encodeURIComponent(MARKUP)}`);
  await sees(page.getByRole("alert"), MARKUP);
  await page.goto(link.slice(0, -30));
  await sees(page.getByRole("alert"), "The program in this link is damaged.");
  await assertNoMarkup(page);
});

test("by keyboard alone: a lesson, a pragma, the views, a run and the help", async t => {
  const page = await openPage(t, site.url);
  await tabTo(page, control(page, "Lessons"));
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page.locator(".question"), "Under which reading does smooth keep its dictionary?");
  await seesMark(page, "kept, with a dictionary");
  await tabTo(page, editor(page));
  await tabTo(page, control(page, "none"));
  await page.keyboard.press("Enter");
  await seesMark(page, "specialised by inlining");
  for (const key of ["3", "ArrowRight"]) await page.keyboard.press(key);
  await sees(page, "Step 2 of");
  await page.keyboard.press("Control+Enter");
  await sees(answer(page), "Counters");
  await page.keyboard.press("?");
  await sees(page.getByRole("dialog"), "A browser cannot start other programs");
});

test("on a phone every view and panel fits", async t => {
  const page = await openPage(t, `${site.url}#lesson=7`, PHONE);
  await seesMark(page, "kept, with a dictionary");
  await control(page, "INLINABLE").tap();
  await sees(editor(page), "{-# INLINABLE table #-}");
  for (const view of VIEWS) {
    await openView(page, view);
    await settled(page);
    await assertNoSidewaysScroll(page);
  }
  await openView(page, "Advice");
  await sees(answer(page), "1 change to make");
  assert.ok(await page.locator(".output:visible").evaluate(node => node.scrollWidth <= node.clientWidth));
  await control(page, "compare all").tap();
  await sees(answer(page), /NOSPECIALISABLE +kept/);
  for (const [tab, text] of [["Flags", "run no pass"], ["Semantics", "Thresholds"]]) {
    await openTab(page, tab);
    await sees(page, text);
    assert.ok(await page.locator(".settings:visible").evaluate(node => node.scrollWidth <= node.clientWidth));
  }
});

test("on a phone a tap on a call's letter, on `compare all` or on a view brings the answer into sight", async t => {
  const page = await openPage(t, `${site.url}#lesson=11`, PHONE);
  await editor(page).getByRole("img", { name: /^inlined$/ }).first().tap();
  assert.ok((await boxOf(page.locator(".verdict").first())).bottom < PHONE.viewport.height);
  assert.ok(await editor(page).evaluate(node => node !== document.activeElement), "the on-screen keyboard would cover it");
  await page.evaluate(() => scrollTo(0, 0));
  await control(page, "compare all").tap();
  assert.ok((await boxOf(page.getByLabel("Any command"))).bottom < PHONE.viewport.height / 2);
  await page.evaluate(() => scrollTo(0, 0));
  await openView(page, "Passes");
  assert.ok((await boxOf(answer(page).locator(".card").filter({ visible: true }).first())).y < PHONE.viewport.height / 2);
});

test("it says that a browser cannot verify", { skip: site.isNative && "the native binary can" }, async t => {
  const page = await openPage(t, linkTo("command", "main = print 1\n", { command: "verify Main.hs" }));
  await sees(page.getByRole("group", { name: "Output" }), /browser/);
  await sees(answer(page), "It exited with code 2.");
});

test("once loaded, it needs no server", async t => {
  const own = await servePlayground();
  t.after(own.close);
  const page = await openPage(t, own.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  own.close();
  await page.reload();
  await sees(editor(page), "{-# NOINLINE double #-}");
  // The native binary was behind that server.
  if (own.isNative) return;
  await openView(page, "Graph");
  await sees(page.locator(".picture"), "area");
  await openView(page, "Run");
  await sees(answer(page), /^18/);
});
