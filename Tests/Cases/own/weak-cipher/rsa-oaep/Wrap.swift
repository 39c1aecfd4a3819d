import Foundation
import Security

func wrap(_ data: Data, for key: SecKey) -> Data? {
  SecKeyCreateEncryptedData(key, .rsaEncryptionOAEPSHA256, data as CFData, nil) as Data?
}
