import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./launch.js";

/** No test reads pixels, and with no memory for tiles Chromium saves a third of its work. */
const NO_PIXELS = "--force-gpu-mem-available-mb=0";
/** Fewer processes pass fewer messages, which saves about a tenth more. */
const FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"];

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  // A test spends about a third of its time waiting.
  workers: Math.min(availableParallelism() + 1, 8),
  // These only end a test that has failed, so they leave room for a slow and busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    locale: "en-GB",
    timezoneId: "Europe/London",
    serviceWorkers: "block",
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, NO_PIXELS, ...FEWER_PROCESSES],
    },
  },
});
