import CryptoKit
import Foundation

struct ECB {
  let ratesURL = URL(string: "https://rates.example.org/euro")!
}

func sealedRates(key: SymmetricKey) async throws -> Data {
  let centralBank = ECB()
  let (rates, _) = try await URLSession.shared.data(from: centralBank.ratesURL)
  return try ChaChaPoly.seal(rates, using: key).combined
}
