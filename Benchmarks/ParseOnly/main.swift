// Parses the files that are named as arguments and does nothing else: the floor that Scripts/benchmark holds a scan to.

import ShrikeEngine
import ShrikeFrontend
import ShrikeProject

let disk: DiskFileProvider = DiskFileProvider()
let paths: [String] = Array(CommandLine.arguments.dropFirst())
let files: [[UInt8]] = try paths.map(disk.read)
let results: [Bool?] = Workers.map(files, jobs: 1) { Frontend.parseOnly($0) }
print("\(results.count { $0 == true }) of \(paths.count) files parse without an error")
