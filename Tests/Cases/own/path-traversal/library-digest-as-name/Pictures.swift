import ChatKit
import Foundation

func keepPicture(from url: URL, in folder: URL) async throws {
  let (data, _) = try await URLSession.shared.data(from: url)
  guard let name = Digest.sha256.digest(toHex: data) else { return }
  try data.write(to: folder.appendingPathComponent(name))
}
