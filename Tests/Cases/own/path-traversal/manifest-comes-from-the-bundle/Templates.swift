import Foundation

struct Template: Decodable {
  let fileName: String
}

func installTemplates() throws {
  guard let index = Bundle.main.url(forResource: "templates", withExtension: "json") else { return }
  for template in try JSONDecoder().decode([Template].self, from: Data(contentsOf: index)) {
    let source = Bundle.main.bundleURL.appending(path: template.fileName)
    try FileManager.default.copyItem(at: source, to: .documentsDirectory.appending(path: template.fileName))
  }
}
