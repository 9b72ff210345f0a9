import { expect, test } from "vitest";
import { floatArguments } from "./float-arguments.ts";

test("floats are told from integers and pointers by a function's name", () => {
  const counts = {
    ...{ glUniform3f: 3, glTexParameterf: 1, glProgramLocalParameter4fARB: 4, glClearColor: 4, glAlphaFunc: 1 },
    ...{ glLoadMatrixf: 0, glMatrixLoadfEXT: 0, glUniform4fv: 0, glUniform1i: 0, glViewport: 0 },
  };
  expect(Object.fromEntries(Object.keys(counts).map((name) => [name, floatArguments(name)]))).toEqual(counts);
});
