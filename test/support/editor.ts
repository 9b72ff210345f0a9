// Drives the map editor as a map maker does: by its buttons, its keys and the pointer.
import type { Browser, Locator, Page } from "playwright-core";
import { complaintsOf } from "./browser.ts";

/** A point of the 3D view, from 0 to 1 across and down. After `fromAbove`, x runs right and z down. */
export type Spot = readonly [across: number, down: number];

type Thing = "Spawn knot" | "Mine" | "Oil drum" | "Crate" | "Telepad pair" | "Trigger" | "Mine factory";

export class EditorPage {
  readonly page: Page;

  readonly #complaints: string[];

  constructor(page: Page) {
    this.page = page;
    this.#complaints = complaintsOf(page);
  }

  /** `link` is an Oasis launch link. WebGL is drawn in software, so the window is small; a `scale` of 0.5 draws fewer pixels still. */
  static async open(browser: Browser, link: string, { width = 1060, height = 620, scale = 1 } = {}) {
    const editor = new EditorPage(await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale }));
    await editor.page.goto(`${link}#/erg`);
    return editor;
  }

  /** The page's errors and warnings, without those of the software renderer. */
  get complaints() {
    return this.#complaints.filter((text) => !/GL Driver Message|software WebGL/.test(text));
  }

  get view(): Locator {
    return this.page.getByRole("application", { name: "Level view" });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.locator(".erg").getByLabel(name, { exact: true });
  }

  /** Waits for a toast, a notice or a badge. */
  async says(text: string | RegExp) {
    await this.page.getByText(text, { exact: true }).first().waitFor();
  }

  /** `base` is a title in the list, such as "Castle Green". The project's id is the title's letters and digits. */
  async newProject(title: string, base: string) {
    await this.button("New project").click();
    await this.field("Title").fill(title);
    await this.page.getByRole("dialog").getByRole("button", { name: base }).click();
    await this.button("Create").click();
    await this.drawn();
  }

  /** Waits until the view shows the latest change. */
  async drawn() {
    await this.view.and(this.page.locator("[aria-busy=false]")).waitFor();
    await this.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  async press(...keys: string[]) {
    await this.view.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  fromAbove() {
    return this.press("t");
  }

  /** A click, if there is one spot. */
  async drag(...spots: Spot[]) {
    const { x, y, width, height } = (await this.view.boundingBox())!;
    for (const [index, [across, down]] of spots.entries()) {
      await this.page.mouse.move(x + across * width, y + down * height);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** `material` is its name, such as "Rock". */
  async sculpt(
    mode: "Carve" | "Fill" | "Paint",
    spots: Spot[],
    { size, material }: { size?: number; material?: string } = {},
  ) {
    await this.press("3");
    if (material) await this.button(material).click();
    await this.button(mode).click();
    if (size) await this.field("Size").fill(String(size));
    await this.drag(...spots);
  }

  /** One click at each spot. Spawn knots go in turn from WORM0. The last thing is left selected. */
  async place(thing: Thing, ...spots: Spot[]) {
    await this.press("2");
    await this.button(thing).click();
    for (const spot of spots) await this.drag(spot);
  }

  async select(name: string) {
    await this.press("1");
    await this.page.getByRole("searchbox").fill(name);
    await this.page.getByRole("option", { name }).first().click();
    await this.page.getByRole("searchbox").fill("");
  }

  /** Types into a property, such as "Position X" or "Amount". */
  async type(name: string, value: string | number) {
    await this.field(name).fill(String(value));
    await this.field(name).press("Enter");
  }

  /** Of the selected detail, in world units. */
  position() {
    return Promise.all(["X", "Y", "Z"].map(async (axis) => Number(await this.field(`Position ${axis}`).inputValue())));
  }

  async writeScript(text: string) {
    await this.button("Script").click();
    await this.field("Level script").fill(text);
  }

  async save() {
    await this.page.keyboard.press("Control+s");
    await this.says("Saved");
  }

  /** Saves and starts a Test. `says("Playing")` waits for the match. */
  async test(time: "Day" | "Evening" | "Night" = "Day") {
    await this.field("Time of day for the Test").selectOption({ label: time });
    await this.button("Test").click();
  }

  /** Gives the folder that it went to. */
  async export(modId: string, form: "Built files" | "A patch") {
    await this.button("Export").click();
    await this.field("Mod id").fill(modId);
    await this.page.getByRole("radio", { name: form }).check();
    await this.button("Save and export").click();
    const folder = await this.page.getByRole("dialog").locator("code").textContent();
    await this.button("Done").click();
    return folder!;
  }

  /** A PNG of the 3D view, with the pointer out of it. */
  async picture() {
    await this.page.mouse.move(0, 0);
    await this.drawn();
    return this.page.screenshot({ clip: (await this.view.boundingBox())! });
  }
}
