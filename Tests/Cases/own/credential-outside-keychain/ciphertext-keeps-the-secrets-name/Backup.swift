import Foundation
import VaultKit

func backUp(password: String, with vault: Vault, to file: URL) throws {
  let passwordData = try vault.encrypt(password)
  try passwordData.write(to: file, options: .completeFileProtection)
}
