import Foundation
import ShrikeCommands

exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst()), in: .takingOverProcess()).rawValue)
