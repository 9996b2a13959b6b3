import { chromium } from "@playwright/test";

export const launchOptions = {
  executablePath: process.env.BAIZE_CHROMIUM,
  // No test may reach a public relay, even by mistake. A name under .test stands for a home network.
  args: [
    "--disable-background-networking",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};

export const launch = () => chromium.launch(launchOptions);
