import Foundation
import PackagePlugin

/// `swift package shrike [ARGUMENTS]`: runs Shrike in the package's folder, by default as `shrike scan`.
@main
struct ShrikePlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let process: Process = Process()
    process.executableURL = try context.tool(named: "shrike").url
    process.currentDirectoryURL = context.package.directoryURL
    process.arguments = arguments.isEmpty ? ["scan"] : arguments
    try process.run()
    process.waitUntilExit()
    if process.terminationStatus != 0 {
      Diagnostics.error("shrike exited with status \(process.terminationStatus)")
    }
  }
}
