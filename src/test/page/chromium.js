import { chromium } from "playwright-core";

export const SERVE_URL = String(process.env.SERVE_URL);

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    // Playwright's own flags already stop the browser's background traffic.
    args: ["--disable-gpu", "--disable-quic"],
  });
