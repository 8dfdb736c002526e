// The page of `pragmasim report`, as the binary writes it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertNoMarkup, assertNoSidewaysScroll, boxOf, control, currentView, MARKUP, openPage, openView, PHONE, PROJECTOR, sees,
  semanticsChoice, tabTo,
} from "./browser.js";
import { binary, folderWith } from "./server.js";

/** @param {string} path */
const example = path => readFileSync(join(import.meta.dirname, "../../examples", path), "utf8");

/** The address of the report on the first file. @type {(files: Record<string, string>, ...options: string[]) => string} */
function reportOn(files, ...options) {
  const cwd = folderWith(files);
  execFileSync(binary, ["report", Object.keys(files)[0], "-o", "out.html", ...options], { cwd, stdio: "pipe" });
  return pathToFileURL(join(cwd, "out.html")).href;
}

const VIEWS = ["Source", "Side by side", "Passes", "Graph", "Size and cost", "Explain"];
const noinline = reportOn({ "Main.hs": example("noinline.hs") });
const chain = reportOn(Object.fromEntries(["Main.hs", "Table.hs", "Series.hs"].map(name => [name, example(`missing-pragma/${name}`)])));
const thirtyFunctions = reportOn({
  "Main.hs": ["main = print (f0 1)", "f30 :: Int -> Int", "f30 n = n", ...Array.from({ length: 30 }, (_, i) =>
    `{-# NOINLINE f${i} #-}\nf${i} :: Int -> Int\nf${i} n = f${i + 1} n + f${Math.min(30, 2 * i + 2)} n`)].join("\n"),
}, "--no-run");

test("the address holds the view, the semantics and the step, and Back returns through them", async t => {
  const page = await openPage(t, noinline);
  await control(semanticsChoice(page), "mechanism").click();
  await openView(page, "Passes");
  await control(page, "specialise, phase 2").click();
  await page.reload();
  await sees(page, "what specialise, phase 2 changed");
  await sees(page, "$sdouble@Int is new");
  await page.goBack();
  await sees(page, "as desugared");
  await page.goBack();
  assert.equal(await currentView(page), "Source");
  await page.goto(`${noinline}#graph`);
  await control(page, "before").click();
  await page.reload();
  assert.equal(await control(page, "before").getAttribute("aria-pressed"), "true");
});

test("by keyboard alone: views, steps, semantics, calls and the list of keys", async t => {
  const page = await openPage(t, noinline);
  for (const key of ["3", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await currentView(page), "Passes");
  await sees(page, "Step 3 of");
  await page.keyboard.press("1");
  await tabTo(page, control(page, /^area: inlined/));
  await page.keyboard.press("Enter");
  await sees(page, "main → area");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "area → double");
  await page.keyboard.press("s");
  await control(page, /^double: specialised by copy/).waitFor();
  await tabTo(page, page.getByRole("tab", { name: "Source" }));
  await page.keyboard.press("ArrowRight");
  assert.equal(await currentView(page), "Side by side");
  await page.keyboard.press("?");
  await sees(page.getByRole("dialog"), "in Passes, step");
});

test("a step keeps its meaning under another semantics, and a new step starts at the top", async t => {
  const page = await openPage(t, `${chain}#passes?step=Main/specialise/2`);
  await control(semanticsChoice(page), "ghc").click();
  await sees(page, /Main: what .*, phase 2 changed/);
  await control(semanticsChoice(page), "trigger").click();
  await sees(page, "Main: what specialise, phase 2 changed");
  await page.goto(`${thirtyFunctions}#passes`);
  await page.evaluate(() => scrollTo(0, 600));
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a call, its line, its Core and its node lead to one another", async t => {
  const page = await openPage(t, `${noinline}#source?semantics=mechanism`);
  await control(page.locator(".beside .function-row", { hasText: "double" }), "Core").click();
  await sees(page, "-- copy of double for Num Int");
  assert.equal(await page.getByText("main :: IO ()").count(), 0);
  await control(page, "graph").click();
  await page.locator(".picture").getByRole("button", { name: "$sdouble@Int", pressed: true }).waitFor();
  await control(page.locator(".picture"), "area").click();
  await control(page, "line").click();
  assert.match(await page.locator(".pointed").innerText(), /^area side =/);
});

test("the chains are listed, and a call in one tells its cause first", async t => {
  const page = await openPage(t, `${chain}#explain`);
  assert.deepEqual(await page.locator(".chain .row > code").allInnerTexts(), ["main → table", "table → sumOfSquares"]);
  await control(page, "Table.hs:8:17").click();
  assert.match(await page.locator(".beside li").first().innerText(), /table was not specialised/);
});

test("a deleted call is marked as removed where it is, and the semantics differ", async t => {
  const page = await openPage(t, reportOn({
    "Main.hs": "{-# NOINLINE costly #-}\ncostly :: Int -> Int\ncostly n = n * n\n{-# NOINLINE pick #-}\n"
      + "pick :: Num a => a -> a -> a\npick a _ = a + 1\nmain = print (pick 1 (costly 3))\n",
  }));
  await control(page, "costly: removed; the semantics differ").click();
  await sees(page, "the final code does without this call");
});

test("the page tells its options, its warnings, and of a semantics that rejects the program", async t => {
  const page = await openPage(t, reportOn({ "Main.hs": example("noinline.hs") }, "--pragma=INLINE double", "-fspec-constr", "--no-run"));
  await sees(page, "--pragma='INLINE double' -fspec-constr --no-run");
  await sees(page, "has no effect in pragmasim");
  assert.equal(await page.getByText("the semantics differ").count(), 0);
  assert.match(await page.locator(".line.replaced").innerText(), /NOINLINE double/);
  assert.match(await page.locator(".line.added").innerText(), /^\{-# INLINE double/);
  await page.goto(reportOn({ "Main.hs": `${example("noinline.hs")}{-# INLINABLE double #-}\n` }));
  await sees(page, "ghc rejects the program");
  assert.ok(await control(semanticsChoice(page), "ghc").isDisabled());
});

test("two files of one name are kept apart", async t => {
  /** @param {string} folder */
  const util = folder => `module ${folder}.Util where\ngo, run :: Int -> Int\ngo n = n\nrun n = go n\n`;
  const page = await openPage(t, reportOn({
    "Main.hs": "import qualified A.Util as A\nimport qualified B.Util as B\nmain = print (A.run 1 + B.run 2)\n",
    "A/Util.hs": util("A"),
    "B/Util.hs": util("B"),
  }));
  for (const folder of ["A", "B"]) {
    const call = control(page.locator(`[data-path="${folder}/Util.hs"]`), /^go:/);
    await call.click();
    await page.reload();
    await sees(page.locator(".beside"), `${folder}/Util.hs:4:9`);
    await sees(page.locator(".beside"), `${folder}.Util.run → go`);
    assert.equal(await call.getAttribute("aria-pressed"), "true");
  }
});

test("markup in the program, its name, its options and the address stays text", async t => {
  const source = `(<&>) :: Int -> Int -> Int\na <&> b = if a == 0 then b else (a - 1) <&> b\n-- ${MARKUP}\n`
    + `main = putStrLn ${JSON.stringify(MARKUP)} >> print (1 <&> 2)\n`;
  const url = reportOn({ "<b>.hs": source }, "--", MARKUP);
  const page = await openPage(t, url);
  await sees(page, `-- ${MARKUP}`);
  const hostile = new URLSearchParams(["semantics", "call", "function", "step", "columns", "theme"].map(key => [key, `"]${MARKUP}`]));
  for (const query of [hostile, ""]) {
    await page.goto(`${url}#source?${query}`);
    for (const view of VIEWS) {
      await openView(page, view);
      await assertNoMarkup(page);
    }
  }
  await openView(page, "Graph");
  await sees(page.locator(".picture"), "(<&>)");
});

test("on a phone the reasons cover nothing and can be closed, and every view fits", async t => {
  const page = await openPage(t, noinline, PHONE);
  await control(page, /^double:/).tap();
  const reasons = await boxOf(page.locator(".under-line"));
  assert.ok((await boxOf(page.locator(".pointed"))).bottom <= reasons.y + 1);
  assert.ok(reasons.bottom <= (await boxOf(page.locator(".under-line + .line"))).y + 1);
  await control(page, "Close").tap();
  assert.equal(await page.locator(".under-line").count(), 0);

  await openView(page, "Side by side");
  assert.ok((await boxOf(page.locator(".column .code").first())).width > 340);
  assert.ok(await page.locator(".operator").evaluateAll(all => all.length > 0 && all.every(node => node.getClientRects().length === 1)));
  await openView(page, "Passes");
  await page.getByRole("combobox", { name: "Step" }).selectOption("specialise, phase 2");
  assert.ok((await boxOf(page.locator(".line.added").first())).bottom < PHONE.viewport.height);
  await openView(page, "Graph");
  assert.ok((await boxOf(page.locator(".picture .edge text").first())).height >= 12);
  for (const url of [noinline, chain]) {
    await page.goto(url);
    for (const view of VIEWS) {
      await openView(page, view);
      await assertNoSidewaysScroll(page);
    }
  }
});

test("on a phone a link to a line without a call opens no reasons", async t => {
  const page = await openPage(t, chain, PHONE);
  await control(page, "Table.hs").tap();
  assert.match(await page.locator(".pointed").innerText(), /^module Table/);
  assert.equal(await page.locator(".under-line").count(), 0);
});

test("a graph of thirty functions is legible on a projector, and can be zoomed and searched", async t => {
  const page = await openPage(t, `${thirtyFunctions}#graph`, PROJECTOR);
  const label = page.locator(".picture text").getByText("f27", { exact: true });
  const { height } = await boxOf(label);
  assert.ok(height >= 16);
  await page.keyboard.press("+");
  assert.ok((await boxOf(label)).height > height);
  await page.keyboard.press("/");
  await page.keyboard.type("f27\n");
  await sees(page.locator(".about-node"), "is called by");
  const [box, frame] = [await boxOf(label), await boxOf(page.locator(".picture"))];
  assert.ok(box.x > frame.x && box.x + box.width < frame.x + frame.width && box.y > frame.y && box.bottom < frame.bottom);
  await control(page, "Fit").click();
  assert.ok((await boxOf(page.locator(".picture svg"))).width <= frame.width);
});

test("the page follows the system's theme, until it is switched", async t => {
  const page = await openPage(t, noinline, { colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await background(), "rgb(20, 23, 28)");
  await control(page, "Light or dark").click();
  await page.reload();
  assert.equal(await background(), "rgb(245, 246, 248)");
});
