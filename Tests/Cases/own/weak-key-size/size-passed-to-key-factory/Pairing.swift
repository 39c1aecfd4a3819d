import Security

func pairingKey() -> SecKey? { KeyFactory(bits: 1536).make() }
