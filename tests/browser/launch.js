import { chromium } from "@playwright/test";

export const launchOptions = {
  executablePath: process.env.BAIZE_CHROMIUM,
  args: ["--disable-background-networking"],
};

export const launch = () => chromium.launch(launchOptions);
