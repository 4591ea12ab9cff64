// Builds the programs of this folder, which run the Unity package against the stand-ins.
import { join } from "node:path";
import { root, run } from "../support.js";

/**
 * Gives a function that runs the program and gives what it printed.
 * @param {"Runner" | "Game"} name
 * @param {string} folder For all that is built.
 * @param {{Snippets: string, Package?: string}} properties
 */
export function buildForUnity(name, folder, properties) {
  const env = {
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
    DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
    DOTNET_NOLOGO: "1",
    DOTNET_CLI_HOME: folder,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  };
  const dotnet = process.env.ARCLINE_DOTNET ?? "dotnet";
  const options = ["-c", "Release", "--disable-build-servers", "--artifacts-path", folder];
  const settings = Object.entries(properties).map(([key, value]) => `-p:${key}=${value}`);
  run(dotnet, ["build", join(root, "tests/ports/unity", name.toLowerCase()), ...options, ...settings], { env });
  return (/** @type {string[]} */ ...parameters) =>
    run(dotnet, [join(folder, `bin/${name}/release/${name}.dll`), ...parameters], { env }).stdout;
}
