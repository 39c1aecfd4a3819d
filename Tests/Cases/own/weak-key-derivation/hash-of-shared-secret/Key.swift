import CryptoKit
import Foundation

func key(from agreed: SharedSecret) -> SymmetricKey {
  SymmetricKey(data: SHA256.hash(data: agreed.withUnsafeBytes { Data($0) }))
}
