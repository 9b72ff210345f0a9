import { currentOwner, type Logger, runAs } from "@melange/core";
import type { Frames } from "@melange/engine";
import type { CompatItem } from "../compat/compat.ts";
import type { Textures } from "../draw/portable/textures.ts";
import type { GlHub } from "../hub/index.ts";
import { Feeder } from "./feeder.ts";
import type { Files } from "./portable/compose.ts";
import type { Library } from "./portable/library.ts";
import { keyOf, labelOf, type ProgramName } from "./portable/names.ts";
import { describeProblem } from "./portable/problems.ts";
import type { ShaderSettings } from "./portable/settings.ts";
import type { TagFile } from "./portable/tag-tables.ts";
import { type Program, Programs } from "./programs.ts";
import type { TagStats } from "./texture-tags.ts";

/** A program as `shaders.list` and the panel show it. */
export interface ProgramRow extends ProgramName {
  readonly stage: "vertex" | "fragment";
  /** Since it was last created. */
  readonly binds: number;
  /** The game has no working version of it. */
  readonly failed: boolean;
  /** It is created again when the game next draws with it. */
  readonly pending: boolean;
  /** Whose edits it runs with. The FXAA fix is `builtin`. */
  readonly editedBy: readonly string[];
  readonly glsl: { readonly mod: string; readonly state: "on" | "off" | "paused"; readonly drawn: boolean } | null;
}

export interface ShaderModsNeeds {
  readonly frames: Frames;
  readonly hub: GlHub;
  readonly library: Library;
  readonly log: Logger;
  readonly settings: ShaderSettings;
  readonly textures: Textures;
  filesIn(folder: string): Files;
}

/** Keeps the game's programs in step with the mods' files and switches. Changes take effect between frames. */
export class ShaderMods implements Disposable {
  readonly library: Library;
  readonly #needs: ShaderModsNeeds;
  readonly #programs: Programs;
  readonly #feeder: Feeder;
  readonly #owner = currentOwner();
  readonly #owned = new DisposableStack();
  #filesChanged = false;
  #forced: ((program: Program) => boolean)[] = [];
  #waiting: ((reloaded: number) => void)[] = [];
  #scheduled: Disposable | undefined;
  #listensToSliders = false;
  #tagFiles: readonly TagFile[] = [];

  constructor(needs: ShaderModsNeeds) {
    const { frames, hub, library, settings, textures } = needs;
    const glHub = (): GlHub | undefined => (this.#glslObstacle ? undefined : hub);
    this.library = library;
    this.#needs = needs;
    this.#programs = new Programs(library, settings, needs.filesIn);
    library.gameValue = (program, name) => this.#programs.valueIn(program, name);
    this.#owned.defer(() => {
      library.gameValue = undefined;
    });
    this.#feeder = this.#owned.use(new Feeder({ frames, library, programs: this.#programs, textures, glHub }));
    this.#owned.use(this.#programs.hook());
    this.#owned.use(this.#programs.onCreate.on((program) => this.#onCreate(program)));
    this.#owned.use(library.onChange.on(() => this.#schedule(true)));
    for (const signal of [library.samplers.onChange, textures.onGlChange]) {
      this.#owned.use(signal.on(() => this.#feeder.onTextureChange()));
    }
    library.samplers.usable = settings.GlslReplace && !settings.GlslProfile;
  }

  get tagStats(): TagStats & { readonly draws: { tagged: number; untagged: number } } {
    const none = { tables: {}, hashed: 0, readBack: 0, textures: [] };
    return { draws: this.#feeder.taggedDraws, ...(this.#feeder.tags?.stats ?? none) };
  }

  /** The game's textures are followed only while there is a table. */
  async useTags(files: readonly TagFile[]): Promise<void> {
    const feeder = this.#feeder;
    this.#tagFiles = this.#glslObstacle ? [] : files;
    if (this.#tagFiles.length === 0 && !feeder.tags) return;
    const { TextureTags } = await import("./texture-tags.ts");
    if (this.#owned.disposed) return;
    runAs(this.#owner, () => {
      const wanted = this.#tagFiles.length > 0;
      if (wanted !== (feeder.tags !== undefined)) this.#schedule(false);
      if (wanted && !feeder.tags) {
        feeder.tags = new TextureTags(this.#needs.hub, this.library.problems, this.#needs.log);
        feeder.tags.onChange.on((name) => feeder.onTagChange(name));
      }
      feeder.tags?.use(this.#tagFiles);
      if (wanted) return;
      feeder.tags?.[Symbol.dispose]();
      feeder.tags = undefined;
    });
  }

  /** Why no GLSL replacement is drawn, if none can be. */
  get #glslObstacle(): string | undefined {
    const { hub, settings } = this.#needs;
    if (!settings.GlslReplace) return "GLSL replacements are off, because [MirageShaders] has GlslReplace=0.";
    if (settings.GlslProfile) return "GLSL replacements are off, because [MirageShaders] has GlslProfile=1.";
    return hub.installed
      ? undefined
      : "GLSL replacements start with the next launch, because [MirageTrace] has Mode=off.";
  }

  rows(): ProgramRow[] {
    const { replacements } = this.library;
    return this.#programs.live.map(({ program, record }) => {
      const { file, entry, choice } = program;
      const { mods = [], edited = false } = choice && !choice.failed ? choice.composition : {};
      const replacement = replacements.find(program);
      const drawn = this.#feeder.drawsGlsl(program);
      return {
        ...{ file, entry, stage: record.stage === 0 ? "vertex" : "fragment", binds: record.binds },
        ...{
          failed: record.failed,
          pending: record.reload,
          editedBy: edited && mods.length === 0 ? ["builtin"] : mods,
        },
        glsl: replacement ? { mod: replacement.mod.id, state: replacements.stateOf(replacement), drawn } : null,
      };
    });
  }

  compatItems(): CompatItem[] {
    const { problems } = this.library;
    const programs = new Map(this.#programs.all.map((program) => [keyOf(program), program]));
    return this.rows().map((row) => {
      const said = [
        ...this.#programs.problemsOf(programs.get(keyOf(row)) as Program),
        ...problems.about(`glsl ${keyOf(row)}`),
      ];
      const error = said.find(({ level }) => level === "error");
      return {
        ...{ kind: "program", id: labelOf(row), status: row.failed ? "failed" : "loaded" },
        reason: error ? describeProblem(error) : row.failed ? "the game could not compile it" : undefined,
        owner: row.glsl?.drawn ? row.glsl.mod : row.editedBy.at(-1),
        ...{ overridden: row.editedBy.length > 0, glsl: row.glsl?.drawn ?? false },
      };
    });
  }

  /** Reads the files again, and reloads the programs with `text` in their file, entry or includes. Gives how many. */
  reload(text = ""): Promise<number> {
    const wanted = text.trim() === "*" ? "" : text.trim().toLowerCase();
    this.#forced.push((program) => {
      const names = [labelOf(program).toLowerCase(), ...this.#programs.compositionOf(program).files.keys()];
      return names.some((name) => name.includes(wanted));
    });
    this.library.refresh(() => true);
    this.#schedule(true);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  [Symbol.dispose](): void {
    this.#scheduled?.[Symbol.dispose]();
    for (const resolve of this.#waiting) resolve(0);
    this.library.samplers.usable = false;
    this.#feeder.tags?.[Symbol.dispose]();
    this.#owned.dispose();
    this.#programs.restore();
  }

  #onCreate(program: Program): void {
    if (!this.#listensToSliders) {
      this.#listensToSliders = true;
      this.#owned.use(this.library.sliders.onSet.on((slider) => this.#feeder.onSliderSet(slider)));
      this.#owned.use(this.library.replacements.onSwitch.on(() => this.#schedule(false)));
      // The first programs may come before the renderer is whole.
      if (this.library.mods.length > 0) this.#schedule(true);
    }
    this.#feeder.onCreate(program);
  }

  #schedule(filesChanged: boolean): void {
    this.#filesChanged ||= filesChanged;
    // The caller may be a mod or the overlay, which must not own the listener.
    this.#scheduled ??= runAs(this.#owner, () => this.#needs.frames.onNextUpdate(() => this.#apply()));
  }

  #apply(): void {
    const [filesChanged, forced, waiting] = [this.#filesChanged, this.#forced, this.#waiting];
    [this.#filesChanged, this.#forced, this.#waiting, this.#scheduled] = [false, [], [], undefined];
    const isForced = (program: Program): boolean =>
      this.#feeder.hasLostSlider(program) || forced.some((picks) => picks(program));
    const reloaded = filesChanged ? this.#programs.reload(isForced) : 0;
    const obstacle = this.library.replacements.all.length > 0 ? this.#glslObstacle : undefined;
    const place = { mod: undefined, file: "Melange.ini", line: 0 };
    this.library.problems.report("settings", obstacle ? [{ ...place, level: "note", text: obstacle }] : []);
    if (filesChanged) this.#feeder.rebuild();
    else this.#feeder.restart();
    for (const resolve of waiting) resolve(reloaded);
  }
}
