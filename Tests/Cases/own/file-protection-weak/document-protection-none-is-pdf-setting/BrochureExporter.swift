import Foundation

enum PDFProtection { case none, ownerPassword }

struct ExportSettings {
  var fileProtection: PDFProtection = .none
  var compress = true
}

struct BrochureExporter {
  let render: (ExportSettings) -> Data

  func export(to file: URL) throws {
    try render(ExportSettings(fileProtection: .none)).write(to: file, options: .completeFileProtection)
  }
}
