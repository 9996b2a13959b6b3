import config from "./playwright.config.js";

export default { ...config, testMatch: "upgrade.js" };
