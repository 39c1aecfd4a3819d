import Foundation

func save(refreshToken: Data) throws {
  try refreshToken.write(to: URL.documentsDirectory.appending(path: "session.bin"))
}
