import Foundation

struct ContractStore {
  func save(_ contract: Data) throws {
    try write(contract, named: "contract.pdf", protection: .complete)
  }

  private func write(_ data: Data, named name: String, protection: FileProtectionType) throws {
    precondition(protection != FileProtectionType.none, "Contracts need a protection class")
    let path = URL.documentsDirectory.appending(path: name).path
    FileManager.default.createFile(atPath: path, contents: data, attributes: [.protectionKey: protection])
  }
}
