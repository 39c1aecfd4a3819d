import UIKit

struct Branch: Codable {
  let city: String
  let openingHours: String
}

struct PublicCache {
  private let root = URL.cachesDirectory

  func keep(bankBranches: [Branch]) throws {
    try JSONEncoder().encode(bankBranches).write(to: root.appending(path: "branches.json"))
  }

  func keep(cardArtwork: UIImage) throws {
    try cardArtwork.pngData()?.write(to: root.appending(path: "card-artwork.png"))
  }
}
