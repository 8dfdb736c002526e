// Only a browser switches stacks, so engine.test.ts cannot check this under Node 20.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openPage } from "./browser.js";
import { servePlayground } from "./server.js";

const LINES = 1000;
const server = await servePlayground();
after(() => server.close());

test("a long do block fits the browser's stacks", { skip: server.isNative && "the native binary has its own stack" }, async context => {
  const page = await openPage(context, server.url);
  const files = { "Main.hs": `main = do\n${"  print 1\n".repeat(LINES)}` };
  for (const semantics of ["trigger", "ghc"]) {
    const outcome = await page.evaluate(command => new Promise(resolve => {
      const worker = new Worker("engine-worker.js", { type: "module" });
      worker.onmessage = ({ data }) => data.started || resolve(data.result ?? data);
      worker.postMessage(command);
    }), { args: ["run", `--semantics=${semantics}`, "Main.hs"], files });
    assert.deepEqual(outcome, { stdout: "1\n".repeat(LINES), stderr: "", exitCode: 0, written: {} });
  }
});
