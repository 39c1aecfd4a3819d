import Foundation

func saveKeystore(_ keystore: Data) throws {
  let folder = NSSearchPathForDirectoriesInDomains(.documentDirectory, .userDomainMask, true)[0]
  try keystore.write(to: URL(fileURLWithPath: folder + "/keystore.json"))
}
