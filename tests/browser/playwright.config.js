import { defineConfig } from "@playwright/test";
import { launchOptions } from "./launch.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 10_000,
    locale: "en-GB",
    serviceWorkers: "block",
    launchOptions,
  },
});
