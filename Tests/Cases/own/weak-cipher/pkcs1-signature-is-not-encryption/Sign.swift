import Foundation
import Security

func sign(_ data: Data, with key: SecKey) -> Data? {
  SecKeyCreateSignature(key, .rsaSignatureMessagePKCS1v15SHA256, data as CFData, nil) as Data?
}
