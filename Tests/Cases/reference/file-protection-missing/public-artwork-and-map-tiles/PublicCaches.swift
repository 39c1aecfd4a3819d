import SQLite3
import UIKit

final class PublicCaches {
  private var tiles: OpaquePointer?

  func keep(albumArtwork: UIImage, albumID: Int) throws {
    try albumArtwork.pngData()?.write(to: URL.cachesDirectory.appendingPathComponent("cover-\(albumID).png"))
  }

  func openTiles() {
    sqlite3_open(URL.cachesDirectory.appendingPathComponent("map-tiles.db").path, &tiles)
    sqlite3_exec(tiles, "CREATE TABLE IF NOT EXISTS tiles (x INT, y INT, zoom INT, png BLOB)", nil, nil, nil)
  }
}
