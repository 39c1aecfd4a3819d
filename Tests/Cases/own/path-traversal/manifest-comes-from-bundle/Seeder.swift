import Foundation

struct Seed: Decodable {
  let fileName: String
  let text: String
}

func plantSeeds() throws {
  guard let list = Bundle.main.url(forResource: "seeds", withExtension: "json") else { return }
  for seed in try JSONDecoder().decode([Seed].self, from: Data(contentsOf: list)) {
    let file = URL.documentsDirectory.appendingPathComponent(seed.fileName)
    try seed.text.write(to: file, atomically: true, encoding: .utf8)
  }
}
