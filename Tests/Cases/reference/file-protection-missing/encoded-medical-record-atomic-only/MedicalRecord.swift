struct MedicalRecord: Codable {
  let patientName: String
  let diagnosis: String
  let prescriptions: [String]
}
