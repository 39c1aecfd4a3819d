import ShrikeModel

extension Guide {
  /// The guide to `file-protection-weak`.
  static let fileProtectionWeak: Guide = Guide(
    id: "file-protection-weak",
    aliases: ["S060"],
    title: "A weak file protection class is applied",
    severity: .high,
    cwe: 922,
    masvs: "MASVS-STORAGE-1",
    maswe: "MASWE-0001",
    what: """
      A class weaker than Complete is applied through attributes, write options, resource values, Core Data, SQLite \
      flags or the entitlement. `none` is high. Until-first-unlock is high for sensitive data and otherwise medium. \
      Unless-open is low.
      """,
    why: """
      With `none`, the file is readable whenever the device is on, even before the passcode is entered. \
      Until-first-unlock is the default class: locking the device does not protect the file again. Unless-open leaves \
      a file readable for as long as it stays open.
      """,
    remedy: """
      Use `.completeFileProtection`, `FileProtectionType.complete` or ShrikeKit's `DataProtection.write(_:to:)`. Keep \
      a weaker class only for a file that background work needs while the device is locked.
      """,
    incorrect: Example(
      fileName: "Statements.swift",
      text: """
        import Foundation

        func save(statement: Data) throws {
          let file = URL.documentsDirectory.appending(path: "statement.pdf")
          try statement.write(to: file, options: .noFileProtection)
        }
        """),
    correct: Example(
      fileName: "Statements.swift",
      text: """
        import Foundation

        func save(statement: Data) throws {
          let file = URL.documentsDirectory.appending(path: "statement.pdf")
          try statement.write(to: file, options: .completeFileProtection)
        }
        """),
    limits: [
      "Shrike cannot tell that a file is needed in the background. If it is, suppress the finding and say so.",
      "A class that is chosen from data at run time is not judged.",
      "Files that are already on devices keep their class. ShrikeKit's `DataProtection.upgrade(_:)` raises it.",
    ]
  )
}
