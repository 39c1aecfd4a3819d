import Foundation

func save(privateKey: Data) throws {
  let folder = FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0]
  try privateKey.write(to: folder.appendingPathComponent("identity.key"))
}
